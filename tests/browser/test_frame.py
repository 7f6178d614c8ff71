"""The frame round a board: pausing, hints, captions, the rules, and play while sound or speech fails."""

import json
import re
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.farm import PHONE, Farm, centre
from tests.browser.inspection import settle

COOKIES, YARD, MOO = "milk-and-cookies", "zoff-im-huehnerhof", "moos-code"
GAMES = Path(__file__).parents[2] / "web/src/games"
ADA, BEN = {"name": "Ada", "help": {"marks": True}}, {"name": "Ben", "help": {"marks": True}}
TABLES = {
    COOKIES: ([ADA, BEN], {"simple": True, "cowbell": 0.9}),
    YARD: ([{"name": "Ada"}, {"name": "Ben"}], {"scatter": 0}),
    MOO: ([{"name": "Ada"}], {"host_taps": True}),
}
OFFERED = "[data-testid=board] [data-hint]"
NEXT_TOUCH = """offered => {
  if (document.querySelector("[data-testid=winner]")) return "over";
  const box = document.querySelector(offered)?.getBoundingClientRect();
  return box && JSON.stringify([box.x + box.width / 2, box.y + box.height / 2]);
}"""

LABELS = """() => [...document.querySelectorAll("[data-testid=board] :is([aria-label], .unseen)")]
  .map((part) => part.getAttribute("aria-label") ?? part.textContent)"""
PICTURES_LOAD = """() => Promise.all([...document.querySelectorAll("img, image")].map((part) =>
  Object.assign(new Image(), { src: part.src ?? part.href.baseVal })
    .decode().then(() => true, () => false)))"""
NOTE_FIRST_FRAME = """() => {
  window.ringsOnScreen = () => [...document.querySelectorAll(".touch-marks i")]
    .map((ring) => ring.getBoundingClientRect())
    .filter((box) => box.right > 0)
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
  addEventListener("pointerdown", () => requestAnimationFrame(() => (window.rings = ringsOnScreen())));
  addEventListener("touchstart", (event) => (window.claimed = event.defaultPrevented));
}"""

# A speech engine with a voice for each of `tongues`. It notes what it is given in `spoken`.
SPEECH = """(tongues, ends) => {
  const engine = Object.assign(new EventTarget(), {
    tongues,
    getVoices: () => engine.tongues.map((lang) => ({ lang, name: lang, localService: true })),
    speak(line) {
      spoken.push(line.text);
      if (ends) queueMicrotask(() => line.onend?.());
    },
    cancel() {},
  });
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.defineProperty(window, "speechSynthesis", { value: engine });
}"""
# An audio device that is taken away, as by a phone call, and refuses to come back.
INTERRUPTIBLE = """window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    (window.devices ??= []).push(this);
  }
  get state() { return window.interrupted ? "interrupted" : super.state; }
  resume() { return window.interrupted ? Promise.reject(new Error("interrupted")) : super.resume(); }
};"""
INTERRUPT = "window.interrupted = true; for (const device of devices) device.onstatechange?.()"
LOAD_VOICES = "speechSynthesis.tongues = ['en']; speechSynthesis.dispatchEvent(new Event('voiceschanged'))"


def speech(*tongues, ends=True):
    return f"({SPEECH})({json.dumps(tongues)}, {json.dumps(ends)});"


@pytest.fixture
def farm(browser, tmp_path):
    with Farm(browser, tmp_path, pace=0.01) as running:
        yield running


def device(farm, script=""):
    page = farm.device(PHONE, reduced_motion="reduce")
    page.add_init_script(script)
    return page


def sit(farm, page, game):
    seats, options = TABLES[game]
    table = farm.sit(page, game, seats, options=options)
    expect(page.locator(OFFERED).first).to_be_visible()
    return table


def move(farm, page):
    """Touches what the board offers until the table has moved on. False once there is a winner."""
    prompt = None
    while (found := page.wait_for_function(NEXT_TOUCH, arg=OFFERED).json_value()) != "over":
        now = farm.views(page)[-1]["prompt"]
        if prompt not in (None, now):
            return True
        prompt = now
        page.mouse.click(*json.loads(found))
    return False


@pytest.mark.parametrize("game", TABLES)
def test_a_pause_hides_the_board_and_play_goes_on_from_the_same_place(farm, game):
    page = device(farm)
    sit(farm, page, game)
    before = farm.views(page)[-1]
    page.get_by_test_id("pause").press("Enter")
    expect(page.get_by_test_id("resume")).to_be_focused()
    expect(page.get_by_test_id("board")).to_be_hidden()
    assert farm.views(page)[-1]["stage"] == "paused"

    page.get_by_test_id("volume").fill("0")
    expect(page.get_by_test_id("mute")).to_have_attribute("aria-pressed", "true")
    page.get_by_test_id("language-pl").click()
    page.get_by_test_id("resume").click()
    expect(page.locator(OFFERED).first).to_be_visible()
    after = farm.views(page)[-1]
    assert (after["view"], after["legal"]) == (before["view"], before["legal"])
    asking = {COOKIES: "mleko", YARD: "rzuć", MOO: "kafelek"}[game]
    expect(page.get_by_test_id("caption")).to_contain_text(asking)
    switched = page.evaluate(LABELS)
    page.reload()
    expect(page.locator(OFFERED).first).to_be_visible()
    assert switched == page.evaluate(LABELS)
    assert move(farm, page)


@pytest.mark.parametrize("game", TABLES)
def test_a_touch_is_ringed_in_its_first_frame_and_every_picture_loads(farm, game):
    page = farm.device(PHONE, touch=True)
    sit(farm, page, game)
    loaded = page.evaluate(PICTURES_LOAD)
    assert loaded and all(loaded)

    page.evaluate(NOTE_FIRST_FRAME)
    x, y = centre(page.locator(OFFERED).first)
    page.touchscreen.tap(x, y)
    rings = page.wait_for_function("() => window.rings").json_value()
    assert rings == [pytest.approx([x, y], abs=1)]
    assert page.evaluate("claimed")
    page.wait_for_function("() => !ringsOnScreen().length")


def test_a_waiting_child_gets_a_glow_then_a_voice_then_a_hand(farm):
    page = device(farm, speech("en"))
    page.clock.install()
    sit(farm, page, COOKIES)
    expect(page.get_by_test_id("caption")).to_have_text("Ada, where is the milk?")
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 600)
    hints, hand = page.get_by_test_id("hints"), page.get_by_test_id("hint-hand")
    page.keyboard.press("Shift")
    expect(hints).to_have_count(0)
    page.evaluate("spoken.length = 0")

    page.clock.run_for(5000)
    expect(hints.locator(".hint-glow")).to_have_count(4)
    assert page.evaluate("spoken") == []
    page.clock.run_for(5000)
    expect(hints).to_have_attribute("data-step", "2")
    assert page.evaluate("spoken") == ["Ada, where is the milk? Touch something that glows."]
    expect(hand).to_have_count(0)

    page.clock.run_for(5000)
    visited = set()
    for _ in range(4):
        expect(hand).to_be_attached()
        visited.add(hand.evaluate("it => it.style.left + it.style.top"))
        page.clock.run_for(2000)
    assert len(visited) == 4, "the hand favours no glass"
    assert hints.evaluate("it => it.getAnimations({subtree: true}).length") == 0
    glass = centre(page.locator(OFFERED).first)
    assert page.evaluate("at => !document.elementFromPoint(...at).closest('.hints')", glass)
    page.mouse.click(5, 400)
    expect(hints).to_have_count(0)


FOR_OTHER_OPTIONS = {
    "strayFar",
    "exact",
    "upTo",
    "bare",
    "fence",
    "odds",
    "always",
    "treats",
    "five",
    "simple",
}
"""Texts that only some tables show. test_rules_pages.py looks for those."""


def test_the_rules_open_from_set_up_in_each_language_and_fit_a_phone(farm):
    pages = {
        tongue: farm.device(PHONE, locale=tongue, reduced_motion="reduce") for tongue in ("en", "pl", "de")
    }
    for (tongue, page), game in product(pages.items(), TABLES):
        texts = json.loads((GAMES / game / f"leaflet/lang/{tongue}.json").read_text(encoding="utf-8"))
        page.goto(f"/new/{game}")
        page.get_by_test_id("rules").click()
        leaflet = page.get_by_test_id("leaflet")
        shown = leaflet.text_content()
        usual = [text for key, text in texts.items() if key.partition(".")[0] not in FOR_OTHER_OPTIONS]
        for line in "\n".join(usual).splitlines():
            assert line.count("*") % 2 == 0, line
            for part in re.split(r"\{\w+\}", line.replace("*", "")):
                assert part in shown
        settle(page)
        assert leaflet.evaluate("it => it.scrollWidth <= it.parentElement.clientWidth")


def test_the_rules_show_the_coop_open_before_any_board_has_loaded(farm):
    page = farm.device(PHONE)
    page.goto(f"/new/{YARD}")
    page.get_by_test_id("rules").click()
    expect(page.get_by_test_id("leaflet").locator(".zoff-light").last).to_have_css("opacity", "1")


@pytest.mark.parametrize(
    ("game", "script", "meanwhile", "speaks"),
    [
        pytest.param(YARD, speech("de"), "", False, id="no voice for the language"),
        pytest.param(MOO, speech(), LOAD_VOICES, True, id="voices load late"),
        pytest.param(YARD, speech("en") + "localStorage['hayloft.muted'] = true", "", False, id="sound off"),
        pytest.param(COOKIES, speech() + "delete window.AudioContext", "", False, id="no Web Audio"),
        pytest.param(MOO, speech("en") + INTERRUPTIBLE, INTERRUPT, True, id="audio interrupted"),
    ],
)
def test_play_goes_on_when_sound_fails(farm, game, script, meanwhile, speaks):
    page = device(farm, script)
    sit(farm, page, game)
    assert move(farm, page)
    page.evaluate(f"() => {{ {meanwhile}; spoken.length = 0 }}")
    assert move(farm, page)
    assert move(farm, page)
    expect(page.get_by_test_id("caption")).not_to_be_empty()
    page.wait_for_function("speaks => spoken.length > 0 === speaks", arg=speaks)


def test_a_game_is_played_to_the_end_though_speech_never_reports_its_end(farm):
    page = device(farm, speech("en", ends=False))
    table = sit(farm, page, COOKIES)
    while move(farm, page):
        pass
    assert max(farm.record(*table)["result"]["scores"]) == 5
    expect(page.get_by_test_id("caption")).to_contain_text("wins!")
    page.wait_for_function("() => spoken.at(-1)?.includes('wins!')")
