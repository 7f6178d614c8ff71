"""The figures of docs/researchers/solver.md: `python benchmarks/solver.py`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from statistics import fmean, stdev

import hayloft
from hayloft import Over
from hayloft.bots import bot_type, levels
from hayloft.bots.solver import solve
from hayloft.engine.playout import play_out
from hayloft.games.milk_and_cookies.state import COOKIES, SIMPLE_GOAL

NAME = "milk-and-cookies"
GAMES = 2000


def shares(bots: Sequence[str], seed: int, simple: bool, cowbell: float) -> list[float]:
    """Plays one game, and gives each seat's share of the win."""
    game = hayloft.new(NAME, players=len(bots), simple=simple, cowbell=cowbell)
    rng = Random(seed)
    played = play_out(game, [bot_type(NAME, bot)(game, seat, rng) for seat, bot in enumerate(bots)], rng)
    end = game.turn(played.state)
    assert isinstance(end, Over)
    return [(seat in end.winners) / len(end.winners) for seat in range(len(bots))]


def interval(samples: Sequence[float]) -> str:
    return f"{100 * fmean(samples):.1f} ± {196 * stdev(samples) / len(samples) ** 0.5:.1f}"


def stalls(simple: bool, cowbell: float) -> Iterator[tuple[int, int]]:
    game = hayloft.new(NAME, simple=simple, cowbell=cowbell)
    limit = SIMPLE_GOAL if simple else COOKIES
    for mine in range(limit):
        for theirs in range(min(limit, COOKIES - mine)):
            if any(solve(game, (mine, theirs), glasses).best == "stall" for glasses in (1, 2, 3)):
                yield mine, theirs


def thresholds(simple: bool) -> None:
    """Finds the first odds at which stalling pays, in steps of 0.002 and then by bisection."""
    high = next(step / 500 for step in range(501) if any(stalls(simple, step / 500)))
    low = high - 1 / 500
    while high - low > 1e-7:
        middle = (low + high) / 2
        low, high = (low, middle) if any(stalls(simple, middle)) else (middle, high)
    for cowbell in (high, 0.7, 0.75, 0.8, 0.81, 0.8228, 0.823, 0.9, 1):
        print(f"  stalls at {cowbell:.5f}: {list(stalls(simple, cowbell))}")


def main() -> None:
    for simple in (False, True):
        print("Simple version" if simple else "Full version")
        thresholds(simple)
        for players in (2, 3, 4):
            exact = solve(hayloft.new(NAME, players=players, simple=simple)).wins
            bots = ["best" if players == 2 else "clever"] * players
            seats = zip(*(shares(bots, seed, simple, 0.2) for seed in range(10 * GAMES)), strict=True)
            print(" ", [f"{100 * share:.3f}" for share in exact], [*map(interval, seats)])
        matches = [(*pair, 0.2) for pair in pairwise(levels(NAME))] + [("clever", "best", 0.9)]
        for weak, strong, cowbell in matches:
            orders = ([strong, weak], [weak, strong])
            wins = [shares(orders[seed % 2], seed, simple, cowbell)[seed % 2] for seed in range(GAMES)]
            print(f"  {strong} against {weak}, cowbell {cowbell}: {interval(wins)}")


if __name__ == "__main__":
    main()
