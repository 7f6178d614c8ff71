from random import Random

import hayloft
from hayloft.bots import bot_type
from hayloft.engine.playout import play_out


def winners(players, games=40):
    game = hayloft.new("moos-code", players=len(players), host_taps=True)
    for seed in range(games):
        rng = Random(seed)
        played = play_out(game, [kind(game, seat, rng) for seat, kind in enumerate(players)], rng)
        assert all(move.verb != "pass" for move in played.moves)
        yield from game.turn(played.state).winners


def level(name):
    return bot_type("moos-code", name)


class SlowSearcher(level("forgetful")):
    """A model of a young child: five to nine seconds to a tile, and wrong one time in four."""

    tile_ms = (5000, 9000)
    mouse_ms = (1500, 3500)
    miscounts = 0.25


def test_each_level_beats_the_one_below():
    assert list(winners([level("random"), level("forgetful")])).count(1) >= 36
    assert list(winners([level("forgetful"), level("clever")])).count(1) >= 36
    assert list(winners([level("clever"), level("best")])).count(1) >= 36


def test_a_searcher_who_needs_several_seconds_usually_beats_forgetful():
    assert list(winners([level("forgetful"), SlowSearcher])).count(1) >= 30


def test_clever_is_always_right_and_forgetful_is_sometimes_one_knock_out():
    game = hayloft.new("moos-code", tiles=[[4, 4, 3], [2, 1, 3], [1, 2, 2]])
    state = game.start()
    for text in ("* card 1", "0 tap 3 2 1"):
        state = game.apply(state, game.parse(text))

    def hands(name):
        bot = level(name)(game, 1, Random(0))
        return {str(bot.choose(game.view(state, 1), game.legal(state, 1))) for _ in range(50)}

    assert hands("clever") == {"1 hand 1"}
    assert hands("forgetful") == {"1 hand 1", "1 hand 2"}
