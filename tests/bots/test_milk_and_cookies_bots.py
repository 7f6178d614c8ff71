from random import Random

import pytest

import hayloft
from hayloft import Chance, Over
from hayloft.bots import bot_type


def steps(levels, seed, **options):
    """Plays a game, and yields each (state, move, next state)."""
    game = hayloft.new("milk-and-cookies", players=len(levels), **options)
    rng = Random(seed)
    bots = [bot_type(game.name, level)(game, seat, rng) for seat, level in enumerate(levels)]
    state = game.start()
    while not isinstance(turn := game.turn(state), Over):
        if isinstance(turn, Chance):
            (move,) = rng.choices(turn.moves, turn.odds)
        else:
            (seat,) = turn.seats
            move = bots[seat].choose(game.view(state, seat), game.legal(state, seat))
        after = game.apply(state, move)
        for bot in bots:
            bot.observe(game.event(state, move, after, bot.seat))
        yield state, move, after
        state = after


def test_clever_never_dunks_a_glass_known_to_be_dry():
    dunks = [step for step in steps(["clever"] * 2, 1) if step[1].verb == "dunk"]
    assert any(state.dry for state, _, _ in dunks)
    assert not any(state.dry >> move.args[0] & 1 for state, move, _ in dunks)


def test_clever_remembers_the_covered_plates_and_takes_the_fullest():
    choices = [step for step in steps(["clever"] * 4, 2, cowbell=1) if step[0].phase == "swap"]
    assert {move.verb for _, move, _ in choices} == {"swap", "keep"}
    assert all(after.plates[move.seat] == max(after.plates) for _, move, after in choices)


@pytest.mark.parametrize(("stronger", "weaker"), [("clever", "forgetful"), ("forgetful", "random")])
def test_each_level_beats_the_one_below(stronger, weaker):
    wins = 0
    for seed in range(200):
        seat = seed % 2
        *_, (_, _, end) = steps([weaker, stronger] if seat else [stronger, weaker], seed)
        wins += end.plates[seat] == max(end.plates)
    assert wins > 115
