"""Badges, and several classes."""

import pytest

from hayloft.classroom.badges import BADGES
from hayloft.words.library.emoji import emoji

pytestmark = pytest.mark.anyio


async def add(house, names, **more):
    return (await house.post("class", json={"names": names, **more})).json()["children"]


def test_each_badge_is_a_picture_of_its_own():
    assert len(set(BADGES) & {each.picture for each in emoji("en")}) == len(BADGES) == 40


async def test_forty_pupils_differ_and_a_newcomer_gets_the_badge_that_was_left(house):
    pupils = await add(house, [f"Child {number}" for number in range(40)])
    assert len({pupil["badge"] for pupil in pupils}) == 40
    await house.delete(f"children/{pupils[7]['id']}")
    assert (await add(house, ["New"]))[-1]["badge"] == pupils[7]["badge"]


async def test_each_class_has_its_own_names_and_badges(house):
    await add(house, ["Ada", "Ben"])
    ada, ben, other_ada, cleo = await add(house, ["Ada", "Cleo"], group=" Owls ")
    assert [each["group"] for each in (ada, other_ada)] == ["", "Owls"]

    async def change(pupil, **wanted):
        answer = (await house.patch(f"class/{pupil['id']}", json=wanted)).json()
        return answer.get("code") or next(each for each in answer["children"] if each["id"] == pupil["id"])

    assert await change(ada, group="Owls") == "name_taken"
    assert await change(ben, badge=ada["badge"]) == "badge_taken"
    assert await change(ben, badge="no-such-picture") == "bad_request"
    assert (await change(ben, badge=cleo["badge"]))["badge"] == cleo["badge"]
    moved = await change(ben, group="Owls")
    assert moved["badge"] not in (cleo["badge"], other_ada["badge"]) and moved["animal"] == ben["animal"]
    assert (await house.post("class/rename", json={"old": "", "new": "Owls"})).status_code == 409
    renamed = (await house.post("class/rename", json={"old": "", "new": "Bees"})).json()["children"]
    assert [each["group"] for each in renamed] == ["Bees", "Owls", "Owls", "Owls"]


@pytest.mark.parametrize(
    ("group", "names"), [("Owls", ["Cleo"]), (None, ["Ada", "Cleo"]), ("Gone", ["Ada", "Cleo"])]
)
async def test_children_pick_themselves_from_the_chosen_class(house, group, names):
    await add(house, ["Ada"])
    await add(house, ["Cleo"], group="Owls")
    table = {"game": "milk-and-cookies", "seats": [{"open": True}] * 2, "group": group}
    code, seat = (await house.post("http://localhost/api/tables", json=table)).json().values()
    practice = (await house.post("practice", json={"group": group})).json()["token"]
    for route, token in ((f"tables/{code}/class", seat), ("practice", practice)):
        found = await house.get(f"http://localhost/api/{route}", headers={"authorization": f"Bearer {token}"})
        assert [each["name"] for each in found.json()["children"]] == names


async def test_a_guest_practises_with_no_class_and_nothing_is_stored(house):
    token = {"authorization": "Bearer " + (await house.post("practice", json={})).json()["token"]}
    route = "http://localhost/api/practice"
    sitting = (await house.post(f"{route}/sittings", json={"child": None}, headers=token)).json()["sitting"]
    given = {"sitting": sitting, "number": 0, "tapped": 9}
    assert (await house.post(f"{route}/answers", json=given, headers=token)).json()["right"] is False
    assert house.registry.database.rows("SELECT * FROM rounds") == []
