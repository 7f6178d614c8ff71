"""Teachers' pictures and recordings, and their decks on the board."""

import io
import json
import math
import re
import wave
from array import array

from PIL import Image
from playwright.sync_api import expect

from hayloft.server.key import HouseKey
from tests.browser.farm import PHONE, TABLET
from tests.browser.inspection import Inspector, settle

LONG_WORDS = {
    "chat": "cat",
    "Zopf": "",
    "ca-nard": "duck",
    "ma-man": "photo",
    "Süß-kar-tof-fel": "",
    "cro-co-di-le": "crocodile",
    "hip-po-po-ta-me": "hippopotamus",
    "Za-żółć -gę-ślą -jaźń": "",
    "en-cy-clo-pé-di-e": "closed-book",
    "Scho-ko-la-den-eis-be-cher-chen": "soft-ice-cream",
}
SUGGESTED = {
    "en": {
        "an apple": "red-apple",
        "Strawberries": "strawberry",
        "hippo": "hippopotamus",
        "jump": "",
        "beer": "",
    },
    "pl": {"ogórek": "cucumber", "żabka": "frog", "piłka": "soccer-ball", "rak": "crab", "pomysł": ""},
    "de": {"der Igel": "hedgehog", "Mäuse": "mouse", "Kätzchen": "cat", "Eisen": "", "Zigarette": ""},
}
MICROPHONE = """(bytes) => {
  navigator.mediaDevices = { getUserMedia: async () => new MediaStream() };
  window.MediaRecorder = class {
    state = "inactive";
    start() {
      this.ondataavailable({ data: new Blob([Uint8Array.from(bytes)]) });
      this.onstop();
    }
  };
}"""
NOTE_PLAYED = """{
  const { start } = AudioBufferSourceNode.prototype;
  window.played = [];
  AudioBufferSourceNode.prototype.start = function (...rest) {
    played.push(this.buffer?.duration.toFixed(3));
    start.apply(this, rest);
  };
}"""
SPILLED = """() => [
  ...document.querySelectorAll(".moo-dots i, .word-alone text, .moo-split"),
].flatMap((part) => {
  const holder = part.closest(".moo-tile, .moo-word, .moo-group, .moo-card, .moo-slot, .moo-bubble");
  const [inner, outer] = [part, holder].map((each) => each.getBoundingClientRect());
  const beyond = [outer.left - inner.left, inner.right - outer.right, inner.bottom - outer.bottom];
  return Math.max(...beyond) > 1 ? [`${holder.className}: ${holder.textContent}`] : [];
})"""


def house(farm, route, **more):
    key = {"x-hayloft-key": HouseKey(farm.server.folder).read()}
    answer = farm.server.request("POST", route, headers=key, **more)
    assert answer.is_success, answer.text
    return answer.json()


def photo(size):
    file = io.BytesIO()
    Image.linear_gradient("L").resize(size).convert("RGB").save(file, "JPEG")
    return file.getvalue()


def save_list(farm, words, language, voice=""):
    taken = house(farm, "/api/house/media", content=photo((400, 300)))["reference"]
    entries = [
        {
            "word": split.replace("-", ""),
            "syllables": [part.strip() for part in split.split("-")],
            "guessed": False,
            "picture": taken if picture == "photo" else picture,
            "voice": voice,
        }
        for split, picture in words.items()
    ]
    return house(farm, "/api/house/lists", json={"name": "Week", "language": language, "entries": entries})[
        "id"
    ]


def sit(farm, page, list_id, **options):
    seats = [{"name": "Ada"}, {"name": "Ben"}, {"name": "Cleo"}]
    body = {"game": "moos-code", "seats": seats, "options": options, "settings": {"deck": f"list:{list_id}"}}
    table = house(farm, "/api/tables", json=body)
    farm.visit(page, table["code"], table["token"])
    expect(page.get_by_test_id("board")).to_be_visible()


def tone(seconds, silence=0):
    """A WAV file with `silence` seconds before and after its sound."""
    file, rate = io.BytesIO(), 8000
    quiet = [0] * int(silence * rate)
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, rate, 0, "NONE", ""))
        sound.writeframes(
            array("h", quiet + [int(9000 * math.sin(at / 3)) for at in range(int(seconds * rate))] + quiet)
        )
    return file.getvalue()


def test_a_teacher_gets_suggestions_and_adds_a_picture_a_photo_and_a_recording(farm):
    page = farm.device(reduced_motion="reduce")
    inspector, by = Inspector(page, sizes=[PHONE, TABLET]), page.get_by_test_id
    page.goto(HouseKey(farm.server.folder).link(farm.url, "house/words"))
    by("new-list").click()
    for language, suggested in SUGGESTED.items():
        by("list-language").select_option(language)
        by("words-text").fill("\n".join(suggested))
        by("add-words").click()
        for word, picture in suggested.items():
            expect(by(f"word-{word}")).to_have_attribute("data-picture", picture)

    row = by("word-Eisen")
    row.get_by_test_id("picture").click()
    by("picture-search").fill("SUSSKARTOFFEL")
    expect(by("picture-roasted-sweet-potato")).to_be_visible()
    by("photo-file").set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"words"})
    expect(by("picture-picker").get_by_role("alert")).to_contain_text("cannot be read as a picture")
    inspector.look("picker", for_children=False, scrolls=True)
    by("picture-roasted-sweet-potato").click()
    expect(row.locator("img.word-picture")).to_have_attribute("src", re.compile("roasted-sweet-potato"))
    expect(by("picture-picker")).to_have_count(0)
    expect(row.get_by_test_id("picture")).to_be_focused()
    row.get_by_test_id("picture").click()
    by("photo-file").set_input_files(
        {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo((2000, 1000))}
    )
    expect(row.locator(".word-photo")).to_have_attribute("src", re.compile("/api/media/"))

    record, note = row.get_by_test_id("voice-record"), row.get_by_test_id("voice-note")
    record.click()
    expect(note).to_contain_text("on the computer that runs Hayloft")
    page.evaluate(MICROPHONE, list(tone(0, silence=0.1)))
    record.click()
    expect(note).to_contain_text("Nothing was heard")
    page.evaluate(MICROPHONE, list(tone(0.4, silence=0.6)))
    with page.expect_response("**/api/house/media"):
        record.click()
    ((recorded,),) = farm.rows("SELECT id FROM media WHERE type LIKE 'audio/%'")
    stored = farm.server.request("GET", f"/api/media/{recorded}")
    with wave.open(io.BytesIO(stored.content)) as sound:
        assert (sound.getnchannels(), sound.getsampwidth()) == (1, 2)
        assert 0.6 < sound.getnframes() / sound.getframerate() < 0.8
    row.get_by_test_id("voice-remove").click()
    expect(row.get_by_test_id("voice-play")).to_have_count(0)
    assert not inspector.faults, json.dumps(inspector.faults)


def test_long_words_fit_the_board_and_the_sheet_plays_their_recordings(farm):
    page = farm.device(reduced_motion="reduce")
    page.add_init_script(NOTE_PLAYED)
    voice = house(farm, "/api/house/media", content=tone(0.333))["reference"]
    sit(farm, page, save_list(farm, LONG_WORDS, "fr", voice), host_taps=False)
    page.get_by_test_id("peek").focus()
    page.keyboard.down("Space")
    expect(page.get_by_test_id("card")).to_be_visible()
    settle(page)
    assert page.evaluate(SPILLED) == []
    page.keyboard.up("Space")
    page.get_by_test_id("sheet").click()
    page.locator(".moo-word").first.click()
    page.wait_for_function("() => played.includes('0.333')")
    for width, height in (TABLET, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".moo")).to_have_attribute("data-shape", "wide" if width > height else "stacked")
        settle(page)
        assert page.evaluate(SPILLED) == []
