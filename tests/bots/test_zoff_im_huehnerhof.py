from random import Random

import pytest

import hayloft
from hayloft.bots import bot_type

NAME = "zoff-im-huehnerhof"


def winner(levels, seed, **options):
    game, rng = hayloft.new(NAME, players=len(levels), **options), Random(seed)
    bots = [bot_type(NAME, level)(game, seat, rng) for seat, level in enumerate(levels)]
    state = game.start()
    for _ in range(1000):
        turn = game.turn(state)
        if isinstance(turn, hayloft.Over):
            return turn.winners[0]
        if isinstance(turn, hayloft.Chance):
            move = rng.choices(turn.moves, turn.odds)[0]
        else:
            seat = turn.seats[0]
            move = bots[seat].choose(game.view(state, seat), game.legal(state, seat))
        state = game.apply(state, move)
    pytest.fail("the game did not end")


@pytest.mark.parametrize(("strong", "weak"), [("clever", "forgetful"), ("forgetful", "random")])
def test_each_level_beats_the_one_below_from_the_second_seat(strong, weak):
    assert sum(winner((weak, strong), seed) for seed in range(50)) >= 35


@pytest.mark.parametrize("options", [{"scatter": 0}, {"scatter": 0.01}, {"scatter": 3}, {"up_to": True}])
@pytest.mark.parametrize("players", [2, 4])
def test_clever_bots_finish_their_games(players, options):
    for seed in range(3):
        assert winner(["clever"] * players, seed, **options) in range(players)


def test_clever_walks_to_the_grain():
    game = hayloft.new(NAME)
    state = game.start()
    for text in ("0 throw 1,2", "* land 1,2"):
        state = game.apply(state, game.parse(text))
    move = bot_type(NAME, "clever")(game, 0, Random(0)).choose(game.view(state, 0), game.legal(state, 0))
    assert str(move) == "0 walk 1,2 2,2"
