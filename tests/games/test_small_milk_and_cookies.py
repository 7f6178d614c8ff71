"""The options `cookies`, `glasses` and `dry_dunks`."""

from functools import cache, reduce

import pytest

import hayloft
from hayloft import BadOption, Chance, IllegalMove, Over
from hayloft.bots.solver import solve
from hayloft.engine.record import make_record, replay
from hayloft.games import game_type

NAME = "milk-and-cookies"


def after(game, *moves):
    return reduce(game.apply, map(game.parse, moves), game.start())


def test_without_dry_dunks_a_glass_that_went_boing_or_that_the_milk_left_is_illegal():
    game = hayloft.new(NAME, glasses=3, dry_dunks=False)
    boing = after(game, "* milk 2", "0 dunk 0")
    assert list(map(str, game.legal(boing, 1))) == ["1 dunk 1", "1 dunk 2"]
    with pytest.raises(IllegalMove, match="one of '1 dunk 1', '1 dunk 2'"):
        game.apply(boing, game.parse("1 dunk 0"))
    found = after(game, "* milk 2", "0 dunk 2", "* moo", "* milk 0")
    assert list(map(str, game.legal(found, 0))) == ["0 dunk 0", "0 dunk 1"]


def test_the_simple_games_treats_stop_when_the_jar_is_empty():
    game = hayloft.new(NAME, 4, simple=True, cookies=3)
    assert game.turn(after(game, "* milk 0", "0 dunk 0", "* cowbell")) == Over((2, 1, 0, 0), (0,))


def test_a_record_states_these_options_only_when_they_are_used():
    usual, small = hayloft.new(NAME, cookies=17), hayloft.new(NAME, cookies=1, dry_dunks=False)
    assert make_record(usual, [], usual.start())["options"] == {"simple": False, "cowbell": 0.2}
    moves = ["* milk 0", "0 dunk 0", "* moo"]
    record = make_record(small, moves, after(small, *moves))
    assert record["options"] == {"simple": False, "cowbell": 0.2, "cookies": 1, "dry_dunks": False}
    assert make_record(*replay(record, game_type))["result"] == {"scores": [1, 0], "winners": [0]}


@pytest.mark.parametrize(
    ("option", "value"),
    [("cookies", 0), ("cookies", 18), ("cookies", True), ("glasses", 1), ("glasses", 5), ("dry_dunks", 0)],
)
def test_a_bad_value_is_named(option, value):
    with pytest.raises(BadOption, match=f"{option} must be"):
        hayloft.new(NAME, **{option: value})


def best_play(game):
    """Seat 0's chance in the finite game, by a search of the rules in which the milk is found when dunked."""

    @cache
    def value(state):
        turn = game.turn(state)
        if isinstance(turn, Over):
            return (0 in turn.winners) / len(turn.winners)
        if isinstance(turn, Chance):
            return sum(odds * value(game.apply(state, move)) for move, odds in zip(*turn, strict=True))
        legal = game.legal(state, state.seat)
        worlds = [state._replace(milk=move.args[0]) for move in legal] if state.phase == "dunk" else [state]
        values = [sum(value(game.apply(world, move)) for world in worlds) / len(worlds) for move in legal]
        return min(values) if state.seat else max(values)

    return value(game.start())


@pytest.mark.parametrize("simple", [False, True])
@pytest.mark.parametrize(
    ("cookies", "glasses", "cowbell"), [(2, 3, 0.2), (1, 2, 1), (5, 2, 0.5), (7, 3, 0.9)]
)
def test_the_solver_agrees_with_a_search_of_the_finite_game(simple, cookies, glasses, cowbell):
    game = hayloft.new(
        NAME, simple=simple, cookies=cookies, glasses=glasses, cowbell=cowbell, dry_dunks=False
    )
    assert solve(game).win == pytest.approx(best_play(game), abs=1e-12)


def test_the_solvers_glasses_are_those_that_may_hold_the_milk_and_it_stalls_only_if_allowed():
    assert solve(hayloft.new(NAME, cookies=3, cowbell=0.9), (0, 1), 1).best == "stall"
    assert solve(hayloft.new(NAME, cookies=3, cowbell=0.9, dry_dunks=False), (0, 1), 1).best == "dunk"
    finite = hayloft.new(NAME, cookies=3, glasses=3, dry_dunks=False)
    assert list(solve(finite, (0, 1), 1).moves) == ["dunk"]
    assert solve(finite, (0, 1)) == solve(finite, (0, 1), 2) != solve(finite, (0, 1), 1)
    with pytest.raises(BadOption, match="at most 2 glasses"):
        solve(finite, (0, 1), 3)
    with pytest.raises(BadOption, match="only 3"):
        solve(finite, (2, 2))
