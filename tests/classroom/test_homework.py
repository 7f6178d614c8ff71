"""Homework's links and results, through the routes."""

import base64
import sqlite3
import zlib
from contextlib import closing
from random import Random

import pytest

from hayloft.classroom.homework import formats
from hayloft.protocol import limits
from hayloft.protocol.refusal import Refusal
from hayloft.words import library
from hayloft.words.deck import Word
from tests.classroom.test_lists import picture, word_list

pytestmark = pytest.mark.anyio
SITE = "https://kindergarten-sonnenblume.example.org/gruppen/hayloft/"
HOME = "http://localhost/api/homework"
NO_KEY = {"x-hayloft-key": ""}
TASK = formats.Task(
    b"abcd", b"123456", "pl", "know", "owl", "kite", False, [Word("ża ba", ["ża", "ba"], "frog")]
)
FIRST_LINK = "#homework=1-eNqbcYQlMSk55QiboZGxianZooKcJdl5-eWL88uBjMyS1EMTJy87uidRISnxCBMT05K0ovx0ACVIFX4"
FIRST_RESULT = "HAYLOFT1-MFRGGZBRGIZTINJWAEAAAAAHEAAAAAAAAA4Q7AUN"


async def set_for(house, *names, deck="list:ready-zoo-pl", **more):
    ids = (await house.post("class", json={"names": names})).json()["changed"]
    answer = await house.post("homework", json={"deck": deck, "children": ids, "site": SITE, **more})
    assert answer.status_code == 201, answer.text
    return answer.json()["links"]


async def opened(house, link):
    return (await house.post(f"{HOME}/open", json={"link": link}, headers=NO_KEY)).json()


async def done(house, link, *wrong):
    """The result of one sitting for each number in `wrong`, with so many mistakes."""
    counts = [len(word["syllables"]) for word in (await opened(house, link))["words"]]
    taps = [[count + (place < missed) for place, count in enumerate(counts)] for missed in wrong]
    sittings = [{"at": at, "taps": each} for at, each in enumerate(taps)]
    return (
        await house.post(f"{HOME}/result", json={"link": link, "sittings": sittings}, headers=NO_KEY)
    ).json()["result"]


async def hand_in(house, result):
    answer = (await house.post("homework/results", json={"result": result})).json()
    return answer.get("code") or (answer["pupil"]["name"], answer["added"], answer["known"])


def test_version_1_is_still_read():
    assert formats.read_link(FIRST_LINK) == TASK
    assert formats.read_result(FIRST_RESULT) == (b"abcd", b"123456", [formats.Sitting(7, [2] + [0] * 11)])


@pytest.mark.parametrize("language", library.LANGUAGES)
def test_the_librarys_dozen_longest_words_fit_in_800_characters(language):
    words = sorted(library.words(language), key=lambda word: len(word.text.encode()) + len(word.picture))[
        -12:
    ]
    words[0] = Word("St. Mary's well-made hat", ["St", "Ma", "ry's", "well", "made", "hat"], "")
    task = formats.Task(b"abcd", b"123456", language, "listen", "rabbit", "snowman-without-snow", True, words)
    link = formats.write_link(SITE, task)
    assert len(link) <= 800 and formats.read_link(link) == task


async def test_a_link_has_the_words_after_its_hash_and_nothing_that_names_the_child(house):
    deck = (await house.post("lists", json=word_list("ser", "ża-ba", name="Zbyszek's words"))).json()["id"]
    ((child, link),) = (await set_for(house, "Zbyszek", deck=f"list:{deck}", level="listen")).items()
    site, _, text = link.partition("#homework=1-")
    inside = zlib.decompress(base64.urlsafe_b64decode(text + "=="))
    assert site == SITE and "żaba".encode() in inside
    assert b"Zbyszek" not in inside and child.encode() not in inside and bytes.fromhex(child) not in inside
    task = await opened(house, link)
    assert ([word["syllables"] for word in task["words"]], task["level"]) == (
        [["ser"], ["ża", "ba"]],
        "listen",
    )


async def test_a_photo_stays_out_of_the_link_and_both_sides_are_told(house):
    photo = (await house.post("media", content=picture())).json()["reference"]
    deck = (await house.post("lists", json=word_list("ser", "ża-ba", picture=photo))).json()["id"]
    (link,) = (await set_for(house, "Ada", deck=f"list:{deck}")).values()
    task = await opened(house, link)
    assert task["needs_file"] and "media:" not in str(task)
    assert (await house.get("homework")).json()[0]["needs_file"]


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        (" example.org/hayloft ", "https://example.org/hayloft/"),
        ("http://10.0.0.2:8000/#/house", "http://10.0.0.2:8000/"),
        ("https://example.org/a/index.html", "https://example.org/a/index.html"),
        *(
            (bad, None)
            for bad in (
                "",
                "javascript:alert(1)",
                "ftp://example.org",
                "my school",
                "https://a:b@c.org",
                "http://[",
            )
        ),
    ],
)
async def test_the_sites_address_is_tidied_or_refused(house, typed, site):
    ids = (await house.post("class", json={"names": ["Ada"]})).json()["changed"]
    answer = (await house.post("homework", json={"deck": "pantry", "children": ids, "site": typed})).json()
    assert answer.get("site", answer.get("code")) == (site or "bad_site")


async def test_each_sitting_counts_once_through_a_merge_and_a_restore(house):
    (ada, _), (ben, link) = (await set_for(house, "Ada", "Ben")).items()
    first, both = await done(house, link, 2), await done(house, link, 2, 0)
    message = f"Hello,\n> {first[:20].lower()}\n> {first[20:]}.\nBest wishes"
    assert [await hand_in(house, each) for each in (message, first)] == [("Ben", 1, 0), ("Ben", 0, 1)]
    await house.post(f"children/{ben}/merge", json={"into": ada})
    await house.post("restore", content=(await house.get("backup")).content)
    assert await hand_in(house, both) == ("Ada", 1, 1)
    report = (await house.get(f"progress/{ada}")).json()
    assert [each["total"] for each in report["home"]] == [
        {"right": 10, "rounds": 12},
        {"right": 12, "rounds": 12},
    ]
    assert report["levels"]["know"]["roles"]["practice"]["total"] == {"right": 22, "rounds": 24}
    assert [slip["sittings"] for slip in (await house.get("homework")).json()[0]["slips"]] == [0, 2]


async def test_the_words_that_a_child_missed_come_again(house):
    ((ada, link),) = (await set_for(house, "Ada")).items()
    await hand_in(house, await done(house, link, 3))
    missed = {word["text"] for word in (await opened(house, link))["words"][:3]}
    again = await house.post("homework", json={"deck": "list:ready-zoo-pl", "children": [ada], "site": SITE})
    assert missed <= {word["text"] for word in (await opened(house, again.json()["links"][ada]))["words"]}


async def test_words_marked_wrong_come_too_and_those_with_no_picture_stay_at_school(house):
    entries = (await house.get("lists/ready-zoo-pl")).json()["entries"]
    bare = [{"word": f"ko{letter}", "syllables": [f"ko{letter}"]} for letter in "abcdefghijkl"]
    words = {"name": "Zoo", "language": "pl", "entries": entries + bare, "pictures_only": True}
    deck = "list:" + (await house.post("lists", json=words)).json()["id"]
    (ada,) = (await house.post("class", json={"names": ["Ada"]})).json()["changed"]
    missed = [entry["word"] for entry in entries if len(entry["syllables"]) == 2][:2]
    for number, word in enumerate(missed):
        mark = {"child": ada, "word": word, "syllables": 2, "clapped": None}
        await house.put(f"circle/claps/monday/{number}", json=mark)
    links = (await house.post("homework", json={"deck": deck, "children": [ada], "site": SITE})).json()[
        "links"
    ]
    dealt = (await opened(house, links[ada]))["words"]
    assert all(word["picture"] for word in dealt) and set(missed) <= {word["text"] for word in dealt}


async def test_each_pupils_last_homework_stays_listed(house):
    for number in range(12):
        await set_for(house, f"Child {number}")
    assert len((await house.get("homework")).json()) == 12


async def test_a_result_is_refused_with_its_reason(house):
    ((ada, link),) = (await set_for(house, "Ada")).items()
    result = await done(house, link, 0)
    foreign = formats.write_result(formats.read_result(result)._replace(teacher=b"else"))
    assert {await hand_in(house, result[:end]) for end in range(9, len(result))} == {"cut_short"}
    assert await hand_in(house, foreign) == "other_teacher"
    assert await hand_in(house, result.replace("HAYLOFT1", "HAYLOFT2")) == "newer"
    assert await hand_in(house, link) == await hand_in(house, result * 2) == "no_result"
    assert await hand_in(house, result + " " * limits.RESULT_LETTERS) == "too_large"
    await house.delete(f"children/{ada}")
    assert await hand_in(house, result) == "erased"


def spoil(rng, data, alphabet):
    place, other = rng.randrange(len(data)), rng.randrange(len(data))
    piece = rng.choice(alphabet) * rng.choice([1, 1, 1, 3, 40])
    return rng.choice([data[:place], data[:place] + piece + data[place + 1 :], data[:place] + data[other:]])


BYTES = [bytes([value]) for value in range(256)]
SIGNS = list("AZaz27-_=#% \n\0ż²٣😀")


def test_spoilt_links_are_refused_or_whole():
    rng, link = Random(1), formats.write_link(SITE, TASK)
    inside = zlib.decompress(base64.urlsafe_b64decode(link.partition("=1-")[2] + "=="))
    packed = [spoil(rng, inside, BYTES) for _ in range(3000)] + [b"\x91" * 15_000, bytes(900_000)]
    links = [f"1-{base64.urlsafe_b64encode(zlib.compress(each)).decode().rstrip('=')}" for each in packed]
    refused = 0
    for text in [*links, *(spoil(rng, link, SIGNS) for _ in range(3000))]:
        try:
            task = formats.read_link(text)
        except Refusal:
            refused += 1
        else:
            assert task == TASK or text in links
            assert all(word.text and all(word.syllables) for word in task.words)
    assert refused > 3000


async def test_spoilt_results_never_crash_or_change_other_data(house):
    (_, link), (ben, other) = (await set_for(house, "Ada", "Ben")).items()
    await hand_in(house, await done(house, other, 1))
    rng, result = Random(2), await done(house, link, 1, 5)

    def stored():
        with closing(sqlite3.connect(house.registry.database.path)) as db:
            return [line for line in db.iterdump() if ben in line or "'home'" not in line]

    before, content = stored(), base64.b32decode(result[9:] + "=" * (-len(result[9:]) % 8))[:-4]
    texts = [spoil(rng, result, SIGNS) for _ in range(300)]
    for _ in range(300):  # with a sum that fits, so that they get past the check
        spoilt = spoil(rng, content, BYTES)
        texts.append("HAYLOFT1-" + base64.b32encode(spoilt + zlib.crc32(spoilt).to_bytes(4)).decode())
    statuses = {(await house.post("homework/results", json={"result": text})).status_code for text in texts}
    assert {200, 400} <= statuses <= {200, 400, 404, 409}
    assert stored() == before
    assert (await house.get("progress.csv")).is_success
