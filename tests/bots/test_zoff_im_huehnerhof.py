from random import Random

import pytest

import hayloft
from hayloft.bots import bot_type
from hayloft.games.zoff_im_huehnerhof import yard
from hayloft.games.zoff_im_huehnerhof.yard import FEATHER, PLACES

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


@pytest.mark.parametrize(
    "options", [{"scatter": 0}, {"scatter": 3}, {"up_to": True, "slats": 1}, {"scatter": [0, 0.01, 0.6, 0]}]
)
def test_best_bots_finish_their_games(options):
    assert winner(["best"] * 4, 0, **options) in range(4)


def test_best_moves_the_raven_in_the_end_when_a_sure_aim_could_stall_a_lost_game():
    game = hayloft.new(NAME, scatter=0, slats=1)
    state = game.start()._replace(stores=(3, 6), hens=(PLACES["3,4"], PLACES["1,0"]), grains=(0,) * 36)
    bot = bot_type(NAME, "best")(game, 0, Random(0))
    aims = [yard.throws(0)[bot.choose(game.view(state, 0), game.legal(state, 0))] for _ in range(40)]
    assert not FEATHER[aims[0]]
    assert FEATHER[aims[-1]]


def test_best_calls_the_fox_when_ahead_by_the_coop():
    game = hayloft.new(NAME, scatter=0, slats=1)
    state = game.start()._replace(stores=(9, 7), hens=(PLACES["1,2"], PLACES["5,5"]))
    move = bot_type(NAME, "best")(game, 0, Random(0)).choose(game.view(state, 0), game.legal(state, 0))
    assert FEATHER[yard.throws(0)[move]]


def test_best_beats_clever():
    wins = sum(winner(("clever", "best") if n % 2 else ("best", "clever"), n) == n % 2 for n in range(100))
    assert wins >= 55
