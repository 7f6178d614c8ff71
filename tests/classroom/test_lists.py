import io
import json
import wave
import zipfile

import msgspec
import pytest
from PIL import Image

from hayloft.classroom import lists
from hayloft.protocol import limits, messages
from hayloft.tables import saved
from hayloft.words.wordlist import WordList
from tests.tables.rig import Device, people

pytestmark = pytest.mark.anyio


API = "http://localhost/api"
NO_KEY = {"x-hayloft-key": ""}


def word_list(*splits, name="Tydzień 1", **first):
    entries = [
        {"word": split.replace("-", ""), "syllables": split.split("-"), "guessed": False}
        | {"picture": "", "voice": ""}
        for split in splits or ("ser", "jabł-ko", "o-gó-rek")
    ]
    entries[0] |= first
    return {"name": name, "language": "pl", "entries": entries}


def picture(size=(40, 20), mode="RGB", colour="red", kind="JPEG", **more):
    Image.new(mode, size, colour).save(file := io.BytesIO(), kind, **more)
    return file.getvalue()


def claiming(side):
    """A tiny file that says it is a square picture this wide."""
    bitmap = picture(kind="BMP")
    return bitmap[:18] + side.to_bytes(4, "little") * 2 + bitmap[26:]


def recording():
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(range(200)))
    return file.getvalue()


def zipped(**parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


async def made(house, route, **sent):
    answer = await house.post(route, **sent)
    assert answer.status_code == 201, answer.text
    return next(iter(answer.json().values()))


async def fetch(house, reference, **headers):
    return await house.get(f"{API}/media/{reference.removeprefix('media:')}", headers=NO_KEY | headers)


def refusal(answer):
    assert answer.is_client_error
    return f"{answer.json()['code']}: {answer.json()['message']}"


async def test_a_list_is_saved_renamed_copied_deleted_and_brought_back(house):
    async def names():
        return sorted((each["name"], each["words"]) for each in (await house.get("lists")).json())

    first = await made(house, "lists", json=word_list())
    renamed = word_list("ser", "ma-ma", name="<b>Żółć")
    assert (await house.put(f"lists/{first}", json=renamed)).is_success
    await made(house, f"lists/{first}/copy", json={"name": "Kopia"})
    await house.delete(f"lists/{first}")
    assert await names() == [("Kopia", 2)]
    assert "no_list" in refusal(await house.get(f"lists/{first}"))
    await house.post(f"lists/{first}/restore")
    assert await names() == [("<b>Żółć", 2), ("Kopia", 2)]
    assert (await house.get(f"lists/{first}")).json() == renamed
    assert "no_list" in refusal(await house.put("lists/other", json=renamed))
    assert "no_key" in refusal(await house.get("lists", headers=NO_KEY))
    checked = await house.post("lists/check", json=renamed)
    assert checked.json() == {"tiles": 4, "advice": {"words": 1, "counts": [3, 4]}}


async def test_a_save_from_an_old_version_is_refused_unless_it_names_none(house):
    route = f"lists/{await made(house, 'lists', json=word_list())}"
    first = (await house.get(route)).headers["etag"]

    async def save(name, tag=None):
        return await house.put(route, json=word_list(name=name), headers={"if-match": tag} if tag else {})

    second = (await save("Mine", first)).headers["etag"]
    assert first != second == (await house.get(route)).headers["etag"]
    late = await save("Yours", first)
    assert (late.status_code, late.json()["code"]) == (412, "list_changed")
    assert (await house.get(route)).json()["name"] == "Mine"
    for number, tag in enumerate([f"{first}, {second}", "*", None]):
        assert (await save(f"Ours {number}", tag)).status_code == 200


async def test_a_list_that_is_wrong_is_refused_by_its_word(house):
    await made(house, "lists", json=word_list("ice-cream", word="ice cream"))
    for wrong, said in [
        ({"word": "sery"}, "word 1: 'ser' does not spell 'sery'"),
        ({"syllables": ["ser", " "]}, "does not spell"),
        ({"picture": "media:" + "0" * 32}, "the photo for 'ser' is missing"),
        ({"voice": await made(house, "media", content=picture())}, "the recording for 'ser' is missing"),
    ]:
        assert said in refusal(await house.post("lists", json=word_list(**wrong)))
    assert len((await house.get("lists")).json()) == 1


async def test_a_photo_comes_back_small_upright_and_without_its_metadata(house):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "SECRET"})
    sent = picture((1600, 800), exif=exif, comment="SECRET", icc_profile=b"SECRET", xmp=b"SECRET")
    got = await fetch(house, await made(house, "media", content=sent))
    assert (got.headers["content-type"], got.headers["x-content-type-options"]) == ("image/jpeg", "nosniff")
    assert Image.open(io.BytesIO(got.content)).size == (384, 768)
    assert b"SECRET" not in got.content
    for mode, colour, expected in [("RGBA", (9, 9, 9, 0), (9, 9, 9, 0)), ("I;16", 128 * 257, (128,) * 3)]:
        sent = picture(mode=mode, colour=colour, kind="PNG", exif=exif)
        got = await fetch(house, await made(house, "media", content=sent))
        assert Image.open(io.BytesIO(got.content)).getpixel((0, 0)) == expected
        assert b"SECRET" not in got.content


async def test_recordings_go_by_their_bytes_and_other_files_are_refused(house):
    for kind, sent in {
        "wav": recording(),
        "webm": b"\x1a\x45\xdf\xa3\x9f\x42\x82\x84webm",
        "ogg": b"OggS\0\2",
        "mp4": b"\0\0\0\x1cftypiso5",
    }.items():
        reference = await made(house, "media", content=sent, headers={"content-type": "text/html"})
        got = await fetch(house, reference)
        assert (got.headers["content-type"], got.content) == (f"audio/{kind}", sent)
    part = await fetch(house, reference, range="bytes=4-7")
    assert (part.status_code, part.content, part.headers["content-range"]) == (206, b"ftyp", "bytes 4-7/12")
    for sent, said in [
        (b"", "bad_media"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "bad_media"),
        (b"\0\0\0\x18ftypheic", "bad_media"),
        (picture()[:-40], "bad_media"),
        *((claiming(side), "65,000,000 pixels") for side in (8200, 60_000)),
        (recording() + bytes(limits.RECORDING_BYTES), "a recording may hold at most"),
    ]:
        assert said in refusal(await house.post("media", content=sent))
    assert "no_media" in refusal(await fetch(house, "0" * 32))


async def test_an_exported_list_imports_with_its_photo_and_recording(house):
    photo, voice = [await made(house, "media", content=sent) for sent in (picture(), recording())]
    sent = word_list(name='Żółć "1"\r\n/..', picture=photo, voice=voice)
    file = await house.get(f"lists/{await made(house, 'lists', json=sent)}/export")
    assert file.headers["content-disposition"].endswith("UTF-8''%C5%BB%C3%B3%C5%82%C4%87-1.hayloft")
    house.registry.database.commit([("DELETE FROM media", [])])
    got = (await house.get(f"lists/{await made(house, 'lists/import', content=file.content)}")).json()
    photo, voice = got["entries"][0]["picture"], got["entries"][0]["voice"]
    assert got == word_list(name=sent["name"], picture=photo, voice=voice)
    assert Image.open(io.BytesIO((await fetch(house, photo)).content)).size == (40, 20)
    assert (await fetch(house, voice)).content == recording()


async def test_a_bad_import_is_refused_whole_and_a_good_ones_photos_are_stripped(house, monkeypatch):
    monkeypatch.setattr(limits, "LIST_FILE_BYTES", 100_000)

    def file(photo, version=1, **first):
        index = {"format": version, **word_list(picture="media:" + "a" * 32, **first)}
        return zipped(**{"list.json": json.dumps(index)}, **({"media/" + "a" * 32: photo} if photo else {}))

    for sent, said in [
        (b"ser;1", "bad_file"),
        (zipped(other="x"), "bad_file"),
        (file(picture())[:-30], "bad_file"),
        (file(picture(), version=2), "newer Hayloft"),
        (file(picture(), word="sery"), "does not spell"),
        (file(None), "the photo for 'ser' is missing"),
        (file(b"<html>"), "bad_media"),
        (file(bytes(100_000)), "unpacked"),
        (b"PK\1\2" * 5001, "5,000 parts"),
        (bytes(100_001), "too_large"),
    ]:
        assert said in refusal(await house.post("lists/import", content=sent))
    assert house.registry.database.rows("SELECT id FROM lists UNION SELECT id FROM media") == []
    await made(house, "lists/import", content=file(picture(comment="SECRET")))
    ((stored,),) = house.registry.database.rows("SELECT content FROM media")
    assert b"SECRET" not in stored


async def test_a_deck_to_print_does_not_count_as_dealt(house):
    own = f"list:{await made(house, 'lists', json=word_list())}"
    for deck, most, name, tiles in [(own, 16, "Tydzień 1", 10), (own, 6, "Tydzień 1", 6)] + [
        (deck, most, deck, most) for deck in ("classic", "pantry") for most in (7, 16)
    ]:
        got = (await house.get("deck", params={"deck": deck, "language": "pl", "tiles": most})).json()
        assert (got["name"], len(got["deck"]["tiles"]), len(got["cards"]), got["mice"]) == (
            name,
            tiles,
            20,
            5,
        )
        assert set(got["cards"]) == set(range(tiles))
    assert house.registry.database.rows("SELECT dealt FROM lists") == [("{}",)]
    for query, said in [("tiles=17", "tiles"), ("deck=hay", "'hay'"), ("deck=list:hay", "no_list")]:
        assert said in refusal(await house.get(f"deck?{query}"))


async def test_only_the_key_lays_a_table_with_a_list(house):
    def table(list_id):
        options = {"tiles": [[1, 1, 2]] * 6, "cards": [15]}
        settings = {"deck": f"list:{list_id}"}
        return {"game": "moos-code", "seats": people(3), "options": options, "settings": settings}

    asked = table(await made(house, "lists", json=word_list()))
    for route in ("tables", "views"):
        assert "no_key" in refusal(await house.post(f"{API}/{route}", json=asked, headers=NO_KEY))
    setup = house.registry.find(await made(house, f"{API}/tables", json=asked)).setup
    counts = [[len(setup.deck.words[index].syllables) for index in tile] for tile in setup.deck.tiles]
    assert (setup.options["tiles"], len(counts), setup.deck.language) == (counts, 6, "pl")
    short = table(await made(house, "lists", json=word_list("ma-ma", "ta-ta")))
    said = refusal(await house.post(f"{API}/tables", json=short))
    assert "add one more word with 1, 3 or 4 syllables" in said


def test_a_rematch_draws_afresh_and_no_edit_reaches_a_game_that_has_begun(rig):
    def database(words):
        rig.registry.database.commit([("UPDATE lists SET content = ?", [json.dumps(words)])])

    def rematch(device):
        rig.play_out(device)
        device.send("control", action="rematch")
        return Device(rig, device.view["next"], device.token)

    def deck(device):
        return saved.load_setup(rig.registry.database, device.code).deck

    many = word_list(*(f"{letter}a" + "-la" * size for letter in "bcdfghjk" for size in range(4)))
    list_id, write = lists.add(msgspec.convert(many, WordList), 0)
    rig.registry.database.commit([write])
    options, settings = (
        {"host_taps": True, "target": 1, "tiles": 12},
        messages.Settings(deck=f"list:{list_id}"),
    )
    asked = messages.NewTable("moos-code", [messages.SeatRequest(name="Ada")], options, settings)
    table, token = rig.registry.create(asked, keyed=True)
    games = [Device(rig, table.code, token)]
    first = deck(games[0])
    games.append(rematch(games[-1]))
    assert len({word.text for game in games for word in deck(game).words}) == 32
    heard = json.dumps(games[0].heard)
    assert "Tydzie" not in heard and f'"{deck(games[1]).words[0].text}"' not in heard
    for words in (word_list("ser", "ma-ma"), word_list("ser"), many):
        database(words)
        games.append(rematch(games[-1]))
    rig.registry.database.commit([("UPDATE lists SET deleted = 1", [])])
    games.append(rematch(games[-1]))
    assert [len(deck(game).tiles) for game in games] == [12, 12, 4, 4, 12, 12]
    assert (deck(games[0]), deck(games[3]), deck(games[5])) == (first, deck(games[2]), deck(games[4]))
