"""Each bot against the level below it, and each game's wins by seat. See docs/researchers/bots.md."""

import argparse
import json
import time
from itertools import pairwise
from math import sqrt
from random import Random

import hayloft
from hayloft.bots import levels
from hayloft.engine.playout import play_out

GAMES = {"milk-and-cookies": {}, "zoff-im-huehnerhof": {}, "moos-code": {"host_taps": True}}


class Timed:
    """A bot, with the most CPU seconds that it has spent on a move."""

    def __init__(self, bot):
        self.bot, self.slowest = bot, 0.0
        self.observe, self.reaction_ms = bot.observe, bot.reaction_ms

    def choose(self, view, legal):
        start = time.thread_time()
        move = self.bot.choose(view, legal)
        self.slowest = max(self.slowest, time.thread_time() - start)
        return move


def play(game, names, seed):
    """Each seat's share of the win, and its bot. A game that is cut off stops the benchmark."""
    kinds = levels(game.name)
    bots = [Timed(kinds[name](game, seat, Random(f"{seed} {seat}"))) for seat, name in enumerate(names)]
    end = game.turn(play_out(game, bots, Random(seed)).state)
    if not isinstance(end, hayloft.Over):
        raise SystemExit(f"{game.name}: game {seed} of {', '.join(names)} did not end")
    return [(seat in end.winners) / len(end.winners) for seat in range(game.players)], bots


def share(wins):
    """The mean with its 95% interval, by the normal approximation."""
    mean = sum(wins) / len(wins)
    variance = sum((win - mean) ** 2 for win in wins) / (len(wins) - 1)
    return f"{100 * mean:.1f} ± {196 * sqrt(variance / len(wins)):.1f}%"


def ladder(name, options, games):
    game = hayloft.new(name, players=2, **options)
    for weak, strong in pairwise(levels(name)):
        wins, slowest = [], 0.0
        for seed in range(games):
            seat = seed % 2
            shares, bots = play(game, (weak, strong) if seat else (strong, weak), seed)
            wins.append(shares[seat])
            slowest = max(slowest, bots[seat].slowest)
        print(f"{name}: {strong} against {weak} {share(wins)}, slowest move {slowest * 1000:.1f} ms")


def seats(name, options, games, bot, counts):
    for players in counts:
        game = hayloft.new(name, players=players, **options)
        results = [play(game, [bot] * players, seed) for seed in range(games)]
        by_seat = " | ".join(share([shares[seat] for shares, _ in results]) for seat in range(players))
        slowest = max(timed.slowest for _, bots in results for timed in bots)
        print(f"{name}: {players} of {bot} {by_seat}, slowest move {slowest * 1000:.1f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["ladder", "seats"])
    parser.add_argument("--game", choices=GAMES, help="one game instead of all")
    parser.add_argument("--games", type=int, default=2000, help="games for each row")
    parser.add_argument("--bot", default="clever", help="who fills the seats")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4], help="for the seats")
    parser.add_argument("--options", type=json.loads, default={}, help="the game's options, as JSON")
    args = parser.parse_args()
    for name in [args.game] if args.game else GAMES:
        options = GAMES[name] | args.options
        if args.table == "ladder":
            ladder(name, options, args.games)
        else:
            seats(name, options, args.games, args.bot, args.players)
