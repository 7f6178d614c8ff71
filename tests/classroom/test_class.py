import json
import sqlite3
from contextlib import closing
from random import Random

import msgspec
import pytest

from hayloft.classroom import pupils
from hayloft.classroom.practice import Answer, deal
from hayloft.protocol import messages
from hayloft.protocol.refusal import Refusal
from hayloft.server.key import HouseKey
from hayloft.storage.database import FILE_NAME
from hayloft.tables import saved
from hayloft.words.foods import FOODS
from tests.serving import Server
from tests.tables.rig import Device, people

OPEN = {"open": True}


class School:
    def __init__(self, server):
        self.server = server
        self.key = {"x-hayloft-key": HouseKey(server.folder).read()}
        added = self.ask("/api/house/class", {"names": [f"Child {n}" for n in range(9)]}, self.key)
        self.pupils = added["children"]

    def ask(self, path, body=None, headers=None, method=None):
        if isinstance(headers, str):
            headers = {"authorization": f"Bearer {headers}"}
        method = method or ("GET" if body is None else "POST")
        return self.server.request(method, path, json=body, headers=headers or {}).json()

    def table(self, seats, headers=None):
        return self.ask("/api/tables", {"game": "milk-and-cookies", "seats": seats}, headers)

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.server.folder / FILE_NAME)) as database, database:
            return database.execute(query, values).fetchall()

    def seats(self, code):
        return json.loads(self.sql("SELECT sheet FROM tables WHERE code = ?", code)[0][0])["seats"]


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    folder = tmp_path_factory.mktemp("school")
    HouseKey(folder).read()
    with Server(folder) as server:
        yield School(server)


def test_the_class_needs_the_key_and_holds_each_name_once(school):
    ask, key, child = school.ask, school.key, school.pupils[7]
    assert ask("/api/house/class")["code"] == "no_key"
    assert len({each["animal"] for each in school.pupils[:8]}) == 8
    assert ask("/api/house/class", {"names": [" child  1"]}, key)["children"] == school.pupils
    assert ask("/api/house/class", {"names": ["Ada", "\u200b"]}, key)["code"] == "no_name"
    assert ask("/api/house/class", {"names": [f"N{n}" for n in range(300)]}, key)["code"] == "class_full"
    route = f"/api/house/class/{child['id']}"
    assert ask(route, {"name": "CHILD 2"}, key, "PATCH")["code"] == "name_taken"
    changed = ask(route, {"name": "Żaneta", "animal": "owl"}, key, "PATCH")["children"]
    assert changed[7] == {**child, "name": "Żaneta", "animal": "owl"}
    assert ask(route, child, key, "PATCH")["children"] == school.pupils


@pytest.mark.parametrize("headers", [None, {"x-hayloft-key": "stale"}])
def test_a_table_without_the_key_neither_shows_nor_seats_the_class(school, headers):
    claim = {"name": "Me", "child": school.pupils[0]["id"]}
    assert school.table([claim, OPEN], headers)["code"] == "not_keyed"
    table = school.table([OPEN, OPEN], headers)
    route = f"/api/tables/{table['code']}"
    assert school.ask(f"{route}/class", None, table["token"]) == {"children": []}
    assert school.ask(f"{route}/seats", claim)["code"] == "not_keyed"


def test_pupils_sit_once_under_their_own_names_even_with_one_animal(school):
    first, twin = school.pupils[0], school.pupils[8]
    assert first["animal"] == twin["animal"]
    one, other = ({"name": "Other", "child": each["id"], "animal": each["animal"]} for each in (first, twin))
    assert school.table([one, one], school.key)["code"] == "seated"
    together = school.table([one, other], school.key)["code"]
    code = school.table([one, OPEN, OPEN], school.key)["code"]
    route = f"/api/tables/{code}"
    assert school.ask(f"{route}/class")["code"] == "no_token"
    token = school.ask(f"{route}/onlookers", {})["token"]
    assert school.ask(f"{route}/class", None, token) == {"children": school.pupils[1:]}
    assert school.ask(f"{route}/seats", one, token)["code"] == "seated"
    assert [school.ask(f"{route}/seats", other, token)["seat"] for _ in range(2)] == [1, 1]
    for seats in (school.seats(together), school.seats(code)[:2]):
        assert [(seat["child"], seat["name"]) for seat in seats] == [
            (each["id"], each["name"]) for each in (first, twin)
        ]
        assert seats[0]["animal"] == first["animal"] != seats[1]["animal"]


def test_a_rematch_keeps_the_class_and_a_reopened_seat_waits_for_its_pupil(rig):
    database = rig.registry.database
    database.commit(
        [
            ("INSERT INTO children (id, name, animal, created) VALUES (?, ?, 'pig', 0)", [name, name])
            for name in ("Ada", "Ewa")
        ]
    )
    seats = [{"name": "Ada", "child": "Ada"}, *people(2)[1:]]
    table, token = rig.registry.create(
        msgspec.convert({"game": "milk-and-cookies", "seats": seats}, messages.NewTable), keyed=True
    )
    host = Device(rig, table.code, token)
    rig.play_out(host)
    host.send("control", action="rematch")
    again = Device(rig, host.view["next"], token)
    again.send("control", action="reopen", seat=1)
    setup = saved.load_setup(database, again.code)
    assert [each.id for each in pupils.unseated(database, setup)] == ["Ewa"]
    with pytest.raises(Refusal, match="every seat"):
        pupils.vouch_for_joiner(database, setup, messages.Person(child="Ewa"), "tablet")
    assert (
        setup.seat(
            pupils.vouch_for_joiner(database, setup, messages.Person(child="Ada"), "tablet"), "tablet", {}
        )
        == 1
    )


def test_practice_hides_the_split_and_keeps_each_first_answer(school):
    ask, child = school.ask, school.pupils[1]
    splits = {"kot": ["kot"], "żaba": ["ża", "ba"]}
    entries = [{"word": word, "syllables": split} for word, split in splits.items()]
    content = json.dumps({"name": "Week", "language": "pl", "entries": entries})
    school.sql("INSERT INTO lists (id, content, updated) VALUES ('week', ?, 0)", content)
    assert ask("/api/house/practice", {})["code"] == "no_key"
    assert ask("/api/house/practice", {"deck": "list:gone"}, school.key)["code"] == "no_list"
    opened = ask("/api/house/practice", {"deck": "list:week", "child": child["id"]}, school.key)
    token = opened["token"]
    assert opened["invitation"]["addresses"][0]["url"].endswith(f"/practise/{token}")
    assert ask("/api/practice", None, "another")["code"] == "no_practice"
    assert ask("/api/practice", None, token) == {"language": "pl", "children": [child]}
    assert ask("/api/practice/sittings", {"child": school.pupils[0]["id"]}, token)["code"] == "not_yours"
    dealt = ask("/api/practice/sittings", {"child": child["id"]}, token)
    assert [word["syllables"] for word in dealt["words"]] == [[]] * 10
    word = dealt["words"][0]["text"]
    given = {"sitting": dealt["sitting"], "number": 0, "tapped": 5, "repeats": 2, "ms": 900}
    assert ask("/api/practice/answers", given, token) == {"right": False, "syllables": splits[word]}
    assert ask("/api/practice/answers", {**given, "tapped": len(splits[word])}, token)["right"]
    assert ask("/api/practice/answers", {**given, "number": 10}, token)["code"] == "no_sitting"
    kept = school.sql("SELECT child, word, asked + 0, given + 0, repeats, ms FROM rounds")
    assert kept == [(child["id"], word, len(splits[word]), 5, 2, 900)]


def test_a_child_is_dealt_more_of_what_they_miss_until_they_get_it_right():
    words = list(FOODS["en"])
    hard = next(word for word in words if len(word.syllables) == 3)

    def shares(past):
        rng = Random(1)
        dealt = [word for _ in range(100) for word in deal(words, past, rng)]
        return dealt.count(hard), sum(len(word.syllables) == 3 and word != hard for word in dealt)

    missed = [Answer(hard.text, 3, 2)] * 3
    fresh, troubled, mended = shares([]), shares(missed), shares(missed + [Answer(hard.text, 3, 3)] * 8)
    assert troubled[0] > 3 * fresh[0] > 0
    assert troubled[1] > 1.3 * fresh[1]
    assert mended[0] < 1.5 * fresh[0]


def test_no_word_comes_twice_running():
    one, two = FOODS["en"][:2]
    assert deal([one, two], [], Random(1)) in ([one, two] * 5, [two, one] * 5)
    assert deal([one], [], Random(1)) == [one]
