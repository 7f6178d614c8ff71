"""The rules of the path, tried on simulated children."""

from itertools import groupby, pairwise
from random import Random
from statistics import median

import pytest

from hayloft.classroom.farm import tasks, things
from hayloft.classroom.farm.path import FIRSTS, LAST, STEPS, Place, Task, after, goes_badly
from hayloft.protocol.messages import SeatRequest
from hayloft.tables.setup import new_setup
from hayloft.words.library import LANGUAGES

CHILDREN = 200
RIGHT, WRONG = [True] * 6, [False] * 6


def walk(chance, seed, turns):
    """Each turn of a child who is right with `chance(task)`: the place before it, and the answers."""
    rng, place, found = Random(seed), Place(), []
    for _ in range(turns):
        task, answers = place.task, []
        game = STEPS[task.step].kind == "game"
        while sum(answers) < 5 and len(answers) < 20 if game else len(answers) < tasks.WORDS:
            answers.append(task.guided or rng.random() < chance(task))
        found.append((place, answers))
        place = after(place, answers)
    return found


def children(share, turns=150):
    """They are right this often however easy the task, which is the hardest case for the rules."""
    return [walk(lambda task: share, seed, turns) for seed in range(CHILDREN)]


def turns_to(step, walks):
    return median(next((n for n, (at, _) in enumerate(each) if at.reached >= step), 999) for each in walks)


def test_children_move_on_at_speeds_that_fit_them():
    quick, middling, slow = map(children, (0.95, 0.7, 0.4))
    to_game = [turns_to(FIRSTS[-1], each) for each in (quick, middling, slow)]
    to_end = [turns_to(LAST, each) for each in (quick, middling, slow)]
    print("turns to the first game", to_game, "and to the last step", to_end)
    assert 7 <= to_game[0] <= 10 < 14 <= to_game[1] < to_game[2] <= 35
    assert 13 <= to_end[0] <= 20 < 40 <= to_end[1] <= 90
    assert max(each[-1][0].reached for each in slow) <= FIRSTS[-1] + 1


@pytest.mark.parametrize("share", [0.95, 0.7, 0.4, 0])
def test_no_child_is_stuck_with_failure(share):
    for each in children(share, turns=60):
        for (place, answers), (following, _) in pairwise(each):
            assert following.reached >= place.reached
            assert not (goes_badly(answers) and following.task == place.task)
        assert {STEPS[place.task.step].kind for place, _ in each} == {"echo", "knock", "sort", "game"}


def test_a_child_who_is_mostly_wrong_still_has_many_turns_that_go_well():
    walks = children(0.4, turns=60)
    bad = [[goes_badly(answers) for _, answers in each] for each in walks]
    runs = [max(len(list(run)) for badly, run in groupby(each) if badly) for each in bad]
    print("share of bad turns", median(map(sum, bad)) / 60, "longest run", median(runs), max(runs))
    assert median(map(sum, bad)) < 60 / 2
    assert median(runs) <= 3


@pytest.mark.parametrize("able", [3, 8, 10])
def test_a_child_stays_near_the_hardest_step_that_they_can_do(able):
    for seed in range(20):
        turns = walk(lambda task: 0.95 if task.step <= able or task.helped else 0.2, seed, 80)[40:]
        assert able <= median(place.step for place, _ in turns) <= able + 1


def test_help_comes_before_a_step_back_and_goes_before_a_step_on():
    helped = after(Place(step=5, reached=5), WRONG)
    assert (helped.task, helped.task.level) == ((5, True), "see")
    assert after(helped, RIGHT).task == (5, False)
    assert after(after(helped, RIGHT), WRONG).task == (4, False)
    back = after(helped, WRONG)
    assert (back.task, back.reached) == ((4, True), 5)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_step_can_be_dealt(language):
    for number, step in enumerate(STEPS):
        for seed in range(5):
            task, rng = Task(number, helped=False), Random(seed)
            if step.kind == "game":
                setup = new_setup(tasks.game_for(task, SeatRequest("Ada"), language, rng), "host", rng)
                assert (len(setup.deck.tiles), setup.settings.level) == (step.tiles, step.level)
            else:
                words = tasks.words_for(task, language, rng)
                assert len({word.picture for word in words}) == tasks.WORDS
                assert {len(word.syllables) for word in words} == set(step.counts)


@pytest.mark.parametrize("language", LANGUAGES)
def test_gifts_differ_for_weeks_and_never_run_out(language):
    full = things.after_gifts(things.KINDS - 1, language)
    assert len({each.word.text for each in full}) == len({(each.scene, each.spot) for each in full}) == 96
    assert full[0].word.picture == "cow"
    later = things.after_gifts(things.KINDS + 1, language)
    assert [each.many for each in later] == [2, 2] + [1] * 94
