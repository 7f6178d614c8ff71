"""Teams at a table, and answers that the teacher marks."""

import asyncio
from collections import Counter
from itertools import groupby
from random import Random

import pytest

from hayloft.classroom import circle, erasing, pupils
from hayloft.classroom.progress import reports
from hayloft.engine.errors import HayloftError
from hayloft.protocol.messages import Settings
from hayloft.tables.setup import fingerprint
from tests.tables.rig import Device

pytestmark = pytest.mark.anyio
MOO = "moos-code"


async def gather(rig, game, teams, count, absent=0):
    """Gives the host's device, and the pupils' ids with the absent ones last."""
    ids = pupils.add(rig.registry.database, [f"Child {number}" for number in range(count + absent)], 0)
    asked = circle.NewCircle(game, teams, ids[:count], ids[count:], settings=Settings(level="listen"))
    opening = asyncio.ensure_future(circle.open_game(rig.registry, asked))
    await asyncio.sleep(0)
    rig.clock.run()
    ticket = await opening
    host = Device(rig, ticket.code, ticket.token)
    host.send("control", action="start")
    return host, ids


def up(host):
    (seat,) = host.view["asked"]
    team = host.view["teams"][seat]
    return seat, team["up"], team["members"][team["up"]]["child"]


def answer(rig, host, right=True):
    """The team that is asked puts a hand down. Gives the child who was up."""
    rig.clock.run(20_000)
    seat, _, child = up(host)
    card = [move for move in rig.moves(host) if move.startswith("* card")][-1].split()[-1]
    assert host.move(f"{seat} hand {card if right else '1' if card == '0' else '0'}") is None
    return child, card


def searched(rig, child):
    rig.registry.outbox.flush()
    total = reports.of_child(rig.registry.database.path, child).roles["searcher"].total
    return total.right, total.rounds


@pytest.mark.parametrize("teams", [2, 3, 4, 5, 6])
async def test_all_22_get_a_go_and_each_round_counts_for_the_child_who_was_called(rig, teams):
    host, ids = await gather(rig, MOO, teams, 22, absent=2)
    rng, goes, played = Random(teams), Counter(), {child: [] for child in ids}
    while not host.view["result"]:
        right = rng.random() < 0.8
        child, card = answer(rig, host, right)
        goes[child] += 1
        if card != "mouse":
            played[child].append(right)
    assert set(goes) == set(ids[:22])
    for team in host.view["teams"]:
        counts = [goes[member["child"]] for member in team["members"] if member["here"]]
        assert max(counts) - min(counts) <= 1
    for child, rights in played.items():
        assert searched(rig, child) == (sum(rights), len(rights))
    assert len(reports.of_class(rig.registry.database.path)) == 24, "a team has no report of its own"
    assert {child for (child,) in rig.registry.database.rows("SELECT child FROM gifts")} == set(ids[:22])


@pytest.mark.parametrize("game", ["milk-and-cookies", "zoff-im-huehnerhof"])
async def test_a_child_plays_the_teams_whole_turn_and_a_rematch_goes_on_round_the_team(rig, game):
    host, _ = await gather(rig, game, 2, 40)
    rng, called = Random(1), []
    for _ in range(2):
        turns = []
        while not host.view["result"]:
            turns.append(up(host))
            host.move(rng.choice(host.view["legal"]))
        goes = [set(run) for _, run in groupby(turns, key=lambda turn: turn[0])]
        assert all(len(go) == 1 for go in goes)
        called += [go.pop()[2] for go in goes]
        host.send("control", action="rematch")
        host = Device(rig, host.view["next"], host.token)
    for team in host.view["teams"]:
        members = {member["child"] for member in team["members"]}
        first = [child for child in called if child in members][:20]
        assert len(set(first)) == len(first) > 5


async def test_an_absent_child_is_skipped_and_a_late_one_goes_next_through_a_restart(rig):
    host, ids = await gather(rig, MOO, 2, 6, absent=1)
    seat, place, gone = up(host)
    assert host.send("control", action="absent", seat=seat, member=place) is None
    assert host.send("control", action="present", seat=0, member=3) is None
    assert host.send("control", action="absent", seat=0, member=9) == "bad_request"
    instead = up(host)
    rig.restart()
    host = rig.again(host)
    assert up(host) == instead and instead[2] != gone
    called = [answer(rig, host)[0] for _ in range(6)]
    assert set(called) == set(ids) - {gone}
    assert searched(rig, gone) == (0, 0)


async def test_only_the_host_sees_the_teams_and_an_erased_child_leaves_theirs(rig):
    host, _ = await gather(rig, MOO, 2, 4)
    table = rig.registry.find(host.code)
    table.welcome(fingerprint("onlooker"))
    assert "Child" not in str(Device(rig, host.code, "onlooker").heard)
    assert pupils.unseated(rig.registry.database, table.setup) == []
    answer(rig, host)
    *_, erased = up(host)
    name = pupils.pupil(rig.registry.database, erased).name
    await erasing.erase(rig.registry, [erased])
    rig.clock.run()
    assert up(host)[2] != erased
    while not host.view["result"]:
        assert answer(rig, host)[0] != erased
    stored = rig.registry.database.path.read_bytes() + str(host.view).encode()
    assert name.encode() not in stored and erased.encode() not in stored


@pytest.mark.parametrize(("game", "teams", "count"), [(MOO, 3, 2), (MOO, 7, 9), ("milk-and-cookies", 5, 9)])
async def test_too_many_teams_are_refused(rig, game, teams, count):
    with pytest.raises(HayloftError, match=r"teams|players"):
        await gather(rig, game, teams, count)


async def test_marks_are_kept_apart_and_can_be_changed_and_undone(house):
    (ada,) = (await house.post("class", json={"names": ["Ada"]})).json()["changed"]
    dealt = (await house.post("circle/claps", json={"deck": "list:ready-farm-de"})).json()
    assert dealt["language"] == "de" and len(dealt["words"]) > 10
    route = f"circle/claps/{dealt['sitting']}"
    for number, clapped in [(0, 3), (0, 2), (1, 3), (2, None), (3, 2)]:
        mark = {"child": ada, "word": "Ziege", "syllables": 2, "clapped": clapped}
        assert (await house.put(f"{route}/{number}", json=mark)).is_success
    await house.delete(f"{route}/3")
    assert (await house.put(f"{route}/4", json={**mark, "child": "nobody"})).status_code == 404
    report = (await house.get(f"progress/{ada}")).json()
    assert report["marked"]["total"] == report["marked"]["counts"]["2"] == {"right": 1, "rounds": 3}
    assert report["missed"] == [{"word": "Ziege", "syllables": 2, "missed": 2, "rounds": 3}]
    tapped = [report["roles"], *(level["roles"] for level in report["levels"].values())]
    assert not any(figures["total"]["rounds"] for roles in tapped for figures in roles.values())
    rows = (await house.get("progress.csv")).text.splitlines()[1:]
    assert [row.split(",")[-6] for row in rows] == ["2", "3", "wrong"]
    assert all('"clapping, marked"' in row and row.endswith("circle time") for row in rows)
