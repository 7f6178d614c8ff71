"""Goals, notes, and who needs help."""

from datetime import date

import pytest

from hayloft.classroom.progress import rounds
from hayloft.classroom.progress.figures import Tally
from hayloft.classroom.progress.goals import Goal, judge
from hayloft.classroom.progress.rounds import Round

DAY = 86_400
SET = 100.5 * DAY
GOAL = {"task": "practice", "counts": [2, 3], "right": 4, "of": 5, "sittings": 2}


def sitting(day, answers, count=2, **more):
    """`answers` has + for right and - for wrong. Day 0 is the one on which the goal was set."""
    fields = {"word": "pony", "source": "practice", "sitting": str(day), "level": "know", **more}
    return [
        Round("ada", "practice", SET + day * DAY, (count,), (count + (each == "-"),), **fields)
        for each in answers
    ]


def judged(*sittings, **goal):
    return judge("id", Goal(**{**GOAL, **goal}), SET, [each for its in sittings for each in its])


def test_a_goal_is_reached_only_by_sittings_in_a_row_and_stays_reached():
    days = ["++++-", "+++--", "+++++", "++++++++--", "-----"]
    found = judged(
        sitting(-2, "+++++"), sitting(-1, "---"), *(sitting(n, each) for n, each in enumerate(days, 1))
    )
    assert found.baseline == Tally(2, 5)
    assert [each.met for each in found.sittings] == [True, False, True, True, False]
    assert (found.reached, found.run) == (date.fromtimestamp(SET + 4 * DAY), 0)
    assert [(each.word, each.missed, each.rounds) for each in found.missed] == [("pony", 10, 30)]


def test_short_sittings_join_up_and_the_first_is_the_baseline_if_there_is_no_other():
    found = judged(sitting(1, "++"), sitting(2, "++-", source="home"), sitting(3, "+"))
    assert [(each.total, each.met) for each in found.sittings] == [(Tally(4, 5), True), (Tally(1, 1), None)]
    assert found.sittings[0].sources == ["practice", "home"]
    assert (found.baseline, found.run, found.reached) == (Tally(4, 5), 1, None)


def test_only_the_goals_task_counts_and_level_count():
    others = [sitting(1, "+", count=4), sitting(2, "++", level="listen"), sitting(3, "++++", source="marked")]
    assert judged(*others).sittings == []
    assert judged(*others, level="listen").sittings[0].total.rounds == 2
    assert judged(*others, task="marked").sittings[0].total.rounds == 4


def test_of_a_tile_only_the_goals_words_are_judged():
    answers = [(2, 3, 4), (1, 2, 4), (), None]
    tiles = [Round("ada", "searcher", SET, (1, 2, 3), given, level="know") for given in answers]
    assert judged(tiles, task="searcher").sittings[0].total == Tally(1, 3)


@pytest.mark.anyio
async def test_goals_and_notes_are_stored_merged_restored_and_removed(house):
    ada, ben = (await house.post("class", json={"names": ["Ada", "Ben"]})).json()["changed"]
    for route, bad in [
        ("goals", {**GOAL, "right": 6}),
        ("goals", {**GOAL, "counts": []}),
        ("notes", {"text": " "}),
    ]:
        assert (await house.post(f"progress/{ben}/{route}", json=bad)).status_code == 400
    assert (await house.post("progress/nobody/goals", json=GOAL)).status_code == 404
    await house.post(f"progress/{ben}/goals", json=GOAL)
    stored = (await house.post(f"progress/{ben}/notes", json={"text": "<b>Tired</b> today"})).json()
    await house.post(f"children/{ben}/merge", json={"into": ada})
    backup = (await house.get("backup")).content
    await house.delete(f"progress/{ada}/goals/{stored['goals'][0]['id']}")
    emptied = await house.delete(f"progress/{ada}/notes/{stored['notes'][0]['id']}")
    assert emptied.json() == {"goals": [], "notes": []}
    await house.post("restore", content=backup)
    assert (await house.get(f"progress/{ada}/goals")).json() == stored
    assert stored["notes"][0]["text"] == "<b>Tired</b> today"


@pytest.mark.anyio
async def test_a_child_with_0_of_6_needs_help_although_no_one_count_is_shaky(house):
    ada, ben = (await house.post("class", json={"names": ["Ada", "Ben"]})).json()["changed"]
    tiles = [((1, 2, 3), (1, 2, 4)), ((1, 2, 3), (2, 3, 4)), ((1, 2, 3), (1, 3, 4))]
    tiles += [((1, 2, 4), (1, 2, 3)), ((2, 3, 4), (1, 2, 3)), ((1, 3, 4), (1, 2, 3))]
    played = [Round(ada, "searcher", SET, asked, given) for asked, given in tiles]
    house.registry.database.commit(
        rounds.add([*played, *(each._replace(child=ben, given=each.asked) for each in played)])
    )
    first, second = (await house.get("progress")).json()["children"]
    assert (first["shaky"], first["recent"]["see"]["total"]) == ([], {"right": 0, "rounds": 6})
    assert (first["needs_help"], second["needs_help"]) == (True, False)
    easy = [Round(ada, "practice", SET + DAY, (2,), (2,), level="listen")] * 70
    house.registry.database.commit(rounds.add(easy))
    assert (await house.get("progress")).json()["children"][0]["needs_help"], "other levels do not hide it"
