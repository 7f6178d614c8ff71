"""Running totals, and the figures that come of them."""

from collections import Counter
from math import lcm, sqrt
from statistics import NormalDist
from typing import Any

from hayloft.engine.game import Over
from hayloft.engine.record import Played
from hayloft.simulation.series import Simulation

_Z = NormalDist().inv_cdf(0.975)
_PERCENTILES = {"min": 0, "p5": 5, "p25": 25, "median": 50, "p75": 75, "p95": 95, "max": 100}


class Tally:
    """Whole numbers only, so neither the order of the games nor their grouping changes a figure."""

    def __init__(self, players: int) -> None:
        self.games = 0
        self._ties = 0
        # A win has this many parts, which any number of winners can share evenly.
        self._parts = lcm(*range(1, players + 1))
        self._seat_wins: Counter[int] = Counter()
        self._bot_wins: Counter[int] = Counter()
        self._lengths: Counter[int] = Counter()
        self._scores: list[Counter[int]] = [Counter() for _ in range(players)]

    def add(self, played: Played, seating: list[int]) -> None:
        self.games += 1
        end = played.game.turn(played.state)
        if not isinstance(end, Over):
            return
        self._lengths[len(played.moves)] += 1
        self._ties += len(end.winners) > 1
        for seat in end.winners:
            self._seat_wins[seat] += self._parts // len(end.winners)
            self._bot_wins[seating[seat]] += self._parts // len(end.winners)
        for counts, score in zip(self._scores, end.scores, strict=True):
            counts[score] += 1

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self._ties += other._ties
        self._seat_wins.update(other._seat_wins)
        self._bot_wins.update(other._bot_wins)
        self._lengths.update(other._lengths)
        for mine, theirs in zip(self._scores, other._scores, strict=True):
            mine.update(theirs)

    def summary(self, simulation: Simulation) -> dict[str, Any]:
        """Shares and spreads are of the finished games, and 0 if there are none."""
        game, bots, finished = simulation.game, simulation.bots, self._lengths.total()
        whole = self._parts * finished or 1
        wins = [self._seat_wins[seat] / whole for seat in range(game.players)]
        by_bot = {}
        for name in dict.fromkeys(bots):
            places = [place for place, bot in enumerate(bots) if bot == name]
            share = sum(self._bot_wins[place] for place in places) / whole
            by_bot[name] = {"seats": len(places), "wins": share, "interval": interval(share, finished)}
        return {
            "games": self.games,
            "wins": wins,
            "intervals": [interval(share, finished) for share in wins],
            "by_bot": by_bot,
            "ties": self._ties,
            "cut_off": self.games - finished,
            "moves": spread(self._lengths),
            "scores": [spread(counts) for counts in self._scores],
            "game": game.name,
            "players": game.players,
            "options": game.options,
            "bots": bots,
            "rotate": simulation.rotate,
            "seed": simulation.seed,
            "max_moves": simulation.limit,
        }


def interval(share: float, games: int) -> list[float]:
    """Wilson's 95% interval. Split ties only lower the variance, so with them it errs on the wide side."""
    if not games:
        return [0.0, 1.0]
    pull = _Z**2 / games
    middle = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return [max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach))]


def spread(counts: Counter[int]) -> dict[str, Any]:
    """Mean, sample standard deviation, nearest-rank percentiles, and the counts themselves."""
    size, pairs = counts.total(), sorted(counts.items())
    total = sum(value * count for value, count in pairs)
    squares = sum(value * value * count for value, count in pairs)
    ranks: dict[str, int] = {}
    seen = 0
    for value, count in pairs:
        seen += count
        for key, percent in _PERCENTILES.items():
            if seen * 100 >= size * percent:
                ranks.setdefault(key, value)
    return {
        "mean": total / (size or 1),
        "sd": sqrt((size * squares - total**2) / (size * (size - 1) or 1)),
        **{key: ranks.get(key, 0) for key in _PERCENTILES},
        "counts": [list(pair) for pair in pairs],
    }
