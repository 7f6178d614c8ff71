"""The best bot: an expectimax over aim, landing and walk, whose leaves are chances of winning."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import prod, sqrt, tanh
from random import Random
from typing import Any, cast

from hayloft.bots.zoff_im_huehnerhof.odds import Run, falls, prospect, routes, runs
from hayloft.engine.game import Game, View
from hayloft.engine.moves import Move
from hayloft.engine.player import Bot
from hayloft.games.zoff_im_huehnerhof import ZoffImHuehnerhof, yard
from hayloft.games.zoff_im_huehnerhof.yard import FEATHER, FLOWERS, HOME, PLACES, ROOF, SQUARES

# The evaluation's weights, set by hand and tried against `clever`.
FOOTING = 1.3
"""Grains for standing where a thrown grain is sure to come back."""
FETCH = 0.7
"""The share of a grain within reach that counts as won already."""
THREAT = 0.8
"""The same for a grain within a rival's reach."""
HOMING = 0.6
"""How much of the run for home still counts for each slat that the raven has to go."""
DOUBT = 1.0
"""How far the lead may yet swing for each slat, as a variance in grains."""
PATIENCE = 4
"""After this many throws with the raven still, feathers tempt more and more, so no game stalls."""


@lru_cache(maxsize=1 << 14)
def _outruns(store: int, run: Run, rival_store: int, rival_run: Run) -> float:
    """The chance of finishing ahead of a rival who throws first, once the fox is out."""
    return sum(
        odds * rival_odds
        for throws, odds in enumerate(run.odds)
        for rival_throws, rival_odds in enumerate(rival_run.odds)
        if (max(store - throws, 0), -min(throws, store))
        > (max(rival_store - rival_throws, 0), -min(rival_throws, rival_store))
    )


class _Position:
    """A view, and the chance of winning after each way that the seat's turn can end."""

    def __init__(self, game: ZoffImHuehnerhof, seat: int, view: View) -> None:
        self.seat, self.scatter, self.up_to = seat, game.scatter[seat], game.up_to
        self.fox: bool = view["fox"]
        self.slats_left: int = view["slats"] - view["raven"]
        self.stores: list[int] = view["stores"]
        self.hens = [PLACES[name] for name in view["hens"]]
        self.here = self.hens[seat]
        self.taken = set(self.hens) - {self.here, HOME}
        self.grains: dict[int, int] = {PLACES[name]: count for name, count in view["grains"].items()}
        self.runs = runs(self.scatter, self.up_to)
        self.rivals = {
            rival: runs(game.scatter[rival], self.up_to)[place]
            for rival, place in enumerate(self.hens)
            if rival != seat
        }
        self.footings = dict.fromkeys(self.rivals, 0.0)
        self.safe = [1.0] * ROOF
        """For each square, the odds that a grain left there outlasts the rivals' turns."""
        for rival in self.rivals:
            if self.stores[rival] and not self.fox:
                regain, fetch = prospect(self.hens[rival], game.scatter[rival], self.up_to)
                self.footings[rival] = FOOTING * regain
                self.safe = [safe * (1 - THREAT * odds) for safe, odds in zip(self.safe, fetch, strict=True)]

    def after_landing(self, square: int) -> float:
        stores, grains = list(self.stores), dict(self.grains)
        stores[self.seat] -= 1
        if square in self.hens and not self.fox:
            stores[self.hens.index(square)] += 1
        else:
            grains[square] = grains.get(square, 0) + 1
        walks = routes(self.here, FLOWERS[square], self.fox, self.up_to)
        return self.after_best(square, stores, grains, (walk for walk in walks if walk[0] not in self.taken))

    def after_best(
        self,
        landed: int,
        stores: Sequence[int],
        grains: dict[int, int],
        walks: Iterable[tuple[int, frozenset[int]]],
    ) -> float:
        """The chance of winning after the best of `walks`."""
        lying = frozenset(() if self.fox else grains)
        outcomes = {(end, steps & lying) for end, steps in walks}
        slats = self.slats_left - FEATHER[landed]
        if self.fox or not slats:
            return max(
                self._race(stores, stores[self.seat] + sum(grains[square] for square in picked), end)
                for end, picked in outcomes
            )
        homing = HOMING**slats
        future = 1 - 0.4**slats
        worth = stores[self.seat] + max(
            sum(grains[square] for square in picked)
            + future * self._promise(end, grains, lying - picked)
            - homing * self.runs[end].throws
            for end, picked in outcomes
        )
        spread = 1.1 * sqrt(0.7 + DOUBT * slats)
        return prod(
            (1 + tanh((worth - stores[rival] - future * self.footings[rival] + homing * run.throws) / spread))
            / 2
            for rival, run in self.rivals.items()
        )

    def _promise(self, end: int, grains: dict[int, int], left: Iterable[int]) -> float:
        """The lead in grains to be expected from standing on `end` with grain still on the `left` squares."""
        regain, fetch = prospect(end, self.scatter, self.up_to)
        worth = FOOTING * regain
        for square in left:
            safe = self.safe[square]
            worth += grains[square] * (FETCH * safe * fetch[square] - (1 - safe) / len(self.rivals))
        return worth

    def _race(self, stores: Sequence[int], store: int, end: int) -> float:
        run = self.runs[end]
        chance = prod(_outruns(store, run, stores[rival], other) for rival, other in self.rivals.items())
        # With the game as good as settled, it still picks up grain and heads for home.
        return chance + 1e-3 * (store - run.throws)


class Best(Bot):
    """Plays for the win: guards grain from its rivals, times the raven, and is near the coop for the fox."""

    def __init__(self, game: Game[Any], seat: int, rng: Random) -> None:
        super().__init__(game, seat, rng)
        self.raven = self.waited = 0

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        position = _Position(cast(ZoffImHuehnerhof, self.game), self.seat, view)
        if view["phase"] == "throw":
            self.waited = self.waited + 1 if view["raven"] == self.raven and not view["fox"] else 0
            self.raven = view["raven"]
            return self._throw(position, legal)
        paths = yard.walks(self.seat, position.here, view["flowers"], position.fox, position.up_to)

        def chance(move: Move) -> float:
            path = paths.get(move, ())
            walk = (path[-1] if path else position.here, frozenset(path))
            return position.after_best(PLACES[view["landed"]], position.stores, position.grains, [walk])

        return max(legal, key=chance)

    def _throw(self, position: _Position, legal: Sequence[Move]) -> Move:
        urge = 0.03 * max(self.waited - PATIENCE, 0)
        landings = {square: position.after_landing(square) + urge * FEATHER[square] for square in SQUARES}
        stake = max(landings.values()) - min(landings.values())
        aims = yard.throws(self.seat)

        def chance(move: Move) -> float:
            squares, lands = falls(aims[move], position.scatter)
            # A miss is free, but dull to watch.
            return sum(odds * landings[square] for square, odds in squares) - 0.02 * stake * (1 - lands)

        return max(legal, key=chance)
