"""The path and the farm as they are stored, through their routes."""

import pytest

from hayloft.classroom.farm import gifts, visits, walks
from hayloft.classroom.farm.path import FIRSTS, Place
from hayloft.games import NAMES
from hayloft.tables import saved_games
from tests.tables.rig import Device

pytestmark = pytest.mark.anyio
NO_KEY = {"x-hayloft-key": ""}


async def ask(house, route, status=200, **body):
    answer = await house.post(f"http://localhost/api/{route}", json=body, headers=NO_KEY)
    assert answer.status_code == status, answer.text
    return answer.json()


async def knock(house, child, numbers=range(6), slip=0):
    turn = (await ask(house, "farm/turns", 201, child=child, animal="owl"))["words"]
    for number in numbers:
        tapped = len(turn["words"][number]["syllables"]) + slip
        await ask(house, "farm/answers", child=child, sitting=turn["sitting"], number=number, tapped=tapped)
    return turn


async def standing(house, child):
    """The furthest step, and the number of things."""
    farm = await ask(house, "farm", child=child)
    return farm["reached"], len(farm["things"])


async def test_a_turn_brings_a_gift_however_it_went_and_each_word_counts_once(house):
    assert await standing(house, "ada") == (0, 1)
    begun = await knock(house, "ada", [0, 1, 1])
    resumed = await knock(house, "ada", [2, 3, 4, 5, 5])
    assert resumed == {**begun, "answered": 2}
    assert await standing(house, "ada") == (1, 2)
    await knock(house, "ada", slip=1)
    assert await standing(house, "ada") == (1, 3)
    query = "SELECT source, level, count(*), sum(given = asked) FROM rounds GROUP BY level ORDER BY level"
    assert house.registry.database.rows(query) == [("path", "listen", 6, 0), ("path", "see", 6, 6)]


async def test_guided_knocks_are_no_part_of_a_report(house):
    await knock(house, "ada", slip=1)
    assert (await knock(house, "ada"))["guided"]
    assert house.registry.database.rows("SELECT count(*) FROM rounds") == [(6,)]


async def test_a_word_out_of_turn_is_refused(house):
    sitting = (await knock(house, "ada", []))["sitting"]
    await ask(house, "farm/answers", 400, child="ada", sitting=sitting, number=5, tapped=1)
    await ask(house, "farm/answers", 404, child="ben", sitting=sitting, number=0, tapped=1)
    assert await standing(house, "ada") == (0, 1)


async def test_pupils_are_not_shown_without_the_key(house):
    house.registry.database.commit(
        [("INSERT INTO children (id, name, animal, created) VALUES ('zoe', 'Zoe', 'cat', 0)", [])]
    )
    await knock(house, "ada")
    children = ["zoe", "ada", "nobody"]
    own = {"id": "ada", "name": "", "animal": "owl", "newest": ["cow", "pig"]}
    assert await ask(house, "farmers", children=children) == [own]
    for route in ("farm", "farm/turns"):
        assert (await ask(house, route, 403, child="zoe"))["code"] == "not_keyed"
    keyed = await house.post("http://localhost/api/farmers", json={"children": children})
    assert [each["name"] for each in keyed.json()] == ["Zoe", ""]


async def test_backup_merge_and_erase_cover_the_path_and_the_farm(house):
    for child in ("ada", "ada", "ben"):
        await knock(house, child)
    backup = (await house.get("backup")).content
    assert (await house.post("children/ada/merge", json={"into": "ben"})).is_success
    assert await standing(house, "ada") == await standing(house, "ben") == (2, 4)
    assert len(await ask(house, "farmers", children=["ada", "ben"])) == 1
    assert (await house.delete("children/ben")).is_success
    assert house.registry.database.rows("SELECT child FROM gifts UNION SELECT child FROM paths") == []
    assert (await house.post("restore", content=backup)).is_success
    assert [await standing(house, child) for child in ("ada", "ben")] == [(2, 3), (1, 2)]


@pytest.mark.parametrize("game", NAMES)
def test_a_finished_game_gives_each_child_one_gift_that_outlasts_it(rig, game):
    seats = [{"name": "Ada", "child": "ada"}, {"name": "Ben", "child": "ben"}, {"bot": "clever"}]
    device, database = rig.host(game, seats), rig.registry.database
    assert gifts.count(database, "ada") == 0
    rig.play_out(device)
    device.send("control", action="rematch")
    found = visits.gains(database, rig.registry.find(device.code), device.token, "pl", keyed=False)
    assert [(each.word.text, each.child) for each in found.gains] == [("świnka", "ada"), ("świnka", "ben")]
    watched = visits.gains(database, rig.registry.find(device.code), "onlooker", "pl", keyed=False)
    assert [each.child for each in watched.gains] == [None, None]
    for (code,) in database.rows("SELECT code FROM tables"):
        saved_games.delete(rig.registry, code)
    kept = visits.farmers(database, ["ada", "ben"], keyed=False)
    assert [(each.name, each.newest) for each in kept] == [("Ada", ["cow", "pig"]), ("Ben", ["cow", "pig"])]


@pytest.mark.parametrize(("right", "task"), [(True, (8, False)), (False, (7, True))])
async def test_a_game_moves_the_child_on_or_eases_off_even_if_it_is_left(rig, right, task):
    database, first = rig.registry.database, FIRSTS[-1]
    database.commit([walks.save("ada", walks.Walk(Place(step=first, reached=first)))])
    rig.registry.outbox.saved = lambda code: rig.registry.outbox.all_saved()  # the rig's clock stands still
    ticket = (await visits.take_turn(rig.registry, visits.Visit("ada"), keyed=False)).table
    device = Device(rig, ticket.code, ticket.token)
    device.send("control", action="start")
    assert visits.show(database, visits.Visit("ada"), keyed=False).table == ticket.code
    for _ in range(1000):
        rig.clock.run(500)
        if walks.load(database, "ada").table is None:
            break
        if device.view["legal"]:
            card = rig.registry.find(ticket.code).match.state.card
            device.move(f"0 hand {card if right else int(card == 0)}")
    assert walks.load(database, "ada").place.task == task
    assert (bool(device.view["result"]), gifts.count(database, "ada")) == (right, right)
