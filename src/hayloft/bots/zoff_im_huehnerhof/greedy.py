"""The bots that look no further than their own turn."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import ceil
from typing import cast

from hayloft.bots.zoff_im_huehnerhof.odds import falls
from hayloft.engine.game import View
from hayloft.engine.moves import Move
from hayloft.engine.player import Bot
from hayloft.games.zoff_im_huehnerhof import ZoffImHuehnerhof, yard
from hayloft.games.zoff_im_huehnerhof.yard import FEATHER, FLOWERS, HOME, PLACES, SQUARES


@cache
def _steps_home() -> Mapping[int, int]:
    steps = {HOME: 0} | dict.fromkeys(yard.DOORS, 1)
    reached = list(yard.DOORS)
    for square in reached:
        for other in yard.STEPS[square]:
            if other not in steps:
                steps[other] = steps[square] + 1
                reached.append(other)
    return steps | {yard.ROOF: 2}


class _Outlook:
    """What each walk and each landing is worth to one seat, in grains, looking no further than this turn."""

    def __init__(self, game: ZoffImHuehnerhof, seat: int, view: View) -> None:
        self.game, self.seat = game, seat
        self.fox: bool = view["fox"]
        self.hens = [PLACES[name] for name in view["hens"]]
        self.here = self.hens[seat]
        self.taken = set(self.hens) - {self.here, HOME}
        self.grains: dict[int, int] = {PLACES[name]: count for name, count in view["grains"].items()}
        # Of two equal walks, the one that ends nearer the coop is better, and more so as the fox nears.
        self.worry: float = 0.01 + 0.2 * (view["raven"] / view["slats"]) ** 4

    def walks(self, flowers: int) -> Mapping[Move, tuple[int, ...]]:
        return yard.walks(self.seat, self.here, flowers, self.fox, self.game.up_to) if flowers else {}

    def walk(self, path: tuple[int, ...]) -> float:
        """The worth of stepping on `path`. Staying is the empty path."""
        steps = _steps_home()[path[-1] if path else self.here]
        if self.fox:  # each further throw costs a grain, and brings three steps at most
            return -ceil(steps / 3) - 0.2 * steps
        return sum(self.grains.get(square, 0) for square in set(path)) - self.worry * steps

    def landings(self) -> dict[int, float]:
        """For each square, the worth of a grain landing there and of the best walk after it."""
        choices = [
            [((), self.walk(()))]
            + [(path, self.walk(path)) for path in self.walks(flowers).values() if path[-1] not in self.taken]
            for flowers in range(max(FLOWERS) + 1)
        ]
        best = [max(worth for _, worth in paths) for paths in choices]
        worths = {}
        for square in SQUARES:
            worth = best[FLOWERS[square]]
            if not self.fox:
                if square in self.hens:
                    worth += 1 if square == self.here else -1 / (len(self.hens) - 1)
                else:
                    worth = max([worth] + [w + 1 for path, w in choices[FLOWERS[square]] if square in path])
                # With a sure aim a chicken could feed itself for ever. This keeps the raven moving.
                worth += 0.45 * FEATHER[square] * (self.game.scatter[self.seat] < 0.3)
            worths[square] = worth
        return worths


class Clever(Bot):
    """Aims where the throw's real odds promise the most this turn, and takes the best walk."""

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        outlook = _Outlook(cast(ZoffImHuehnerhof, self.game), self.seat, view)
        if view["phase"] == "throw":
            worths = self._throws(outlook, legal)
        else:
            paths = outlook.walks(view["flowers"])
            worths = [outlook.walk(paths.get(move, ())) for move in legal]
        best = max(worths)
        return self.rng.choice(
            [move for move, worth in zip(legal, worths, strict=True) if worth > best - 1e-9]
        )

    def _throws(self, outlook: _Outlook, legal: Sequence[Move]) -> list[float]:
        landings = outlook.landings()
        aims, scatter = yard.throws(self.seat), outlook.game.scatter[self.seat]
        worths = []
        for move in legal:
            squares, lands = falls(aims[move], scatter)
            # A miss is free, but dull to watch.
            worths.append(sum(odds * landings[square] for square, odds in squares) - 0.1 * (1 - lands))
        return worths


class Forgetful(Clever):
    """Like a five-year-old: throws at any square with flowers, and often overlooks the best walk."""

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        if view["phase"] == "throw":
            aims = yard.throws(self.seat)
            return self.rng.choice([move for move in legal if FLOWERS[aims[move]]])
        if self.rng.random() < (0.8 if view["fox"] else 0.5):
            return super().choose(view, legal)
        return self.rng.choice([move for move in legal if move.verb == "walk"] or legal)
