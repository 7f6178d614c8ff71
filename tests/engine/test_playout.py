from random import Random

import hayloft
from hayloft import Chance, Move
from hayloft.engine.player import Bot
from hayloft.engine.playout import draw, play_out


class Passer(Bot):
    """Never wins. The higher its seat, the quicker it is."""

    def __init__(self, *args):
        super().__init__(*args)
        self.events, self.races = [], 0

    def observe(self, event):
        self.events.append(event)

    def choose(self, view, legal):
        return legal[-1]

    def reaction_ms(self, view):
        self.races += 1
        return 1000 - self.seat


def test_a_draw_follows_the_odds():
    chance, rng = Chance((Move(None, "moo"), Move(None, "cowbell")), (0.9, 0.1)), Random(0)
    assert 150 < sum(draw(chance, rng).verb == "cowbell" for _ in range(2000)) < 250


def test_racers_go_by_reaction_time_hear_only_their_own_events_and_stop_at_the_limit():
    game = hayloft.new("moos-code", players=4)
    bots = [Passer(game, seat, Random(0)) for seat in range(4)]
    played = play_out(game, bots, Random(0), limit=10)
    assert [move.seat for move in played.moves] == [None, 0, 3, 2, 1] * 2
    assert [bot.races for bot in bots] == [0, 2, 2, 2]
    assert [len(bot.events) for bot in bots] == [10] * 4
    assert ["card" in bot.events[0] for bot in bots] == [True, False, False, False]
