"""What follows from the throw's odds for a chicken alone in the yard. Worked out once for each scatter."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from hayloft.games.zoff_im_huehnerhof import yard
from hayloft.games.zoff_im_huehnerhof.yard import FLOWERS, HOME, ROOF, SQUARES

Falls = Sequence[tuple[int, float]]
HORIZON = 6
"""The run for home is followed for this many throws."""


@lru_cache(maxsize=1024)
def falls(aim: int, scatter: float, least: float = 1e-4) -> tuple[Falls, float]:
    """The likely squares of a throw with their odds given that it lands, and the odds that it does."""
    chance = yard.flight(aim, scatter)
    likely = [
        (yard.LANDINGS[m], odds) for m, odds in zip(*chance, strict=True) if m != yard.MISS and odds > least
    ]
    lands = sum(odds for _, odds in likely)
    return tuple((square, odds / lands) for square, odds in likely), lands


@cache
def routes(place: int, flowers: int, fox: bool, up_to: bool) -> Sequence[tuple[int, frozenset[int]]]:
    """Each different outcome of a walk, staying included: where it ends, and the places stepped on."""
    paths = yard.walks(0, place, flowers, fox, up_to).values() if flowers else ()
    return ((place, frozenset()), *dict.fromkeys((path[-1], frozenset(path)) for path in paths))


class Run(NamedTuple):
    """A chicken's run for home."""

    throws: float
    """How many it takes on average."""
    odds: tuple[float, ...]
    """The odds that it takes 0, 1, 2... throws. The last entry holds all longer runs too."""


@lru_cache(maxsize=64)
def runs(scatter: float, up_to: bool) -> Mapping[int, Run]:
    """The quickest run from each place, by value iteration."""
    counts = range(max(FLOWERS) + 1)
    aims = [
        [sum(odds for square, odds in falls(aim, scatter)[0] if FLOWERS[square] == n) for n in counts]
        for aim in SQUARES
    ]
    ends = {place: [{end for end, _ in routes(place, n, True, up_to)} for n in counts] for place in SQUARES}
    found = dict.fromkeys((*SQUARES, ROOF, HOME), Run(0, (1.0,)))
    for _ in range(HORIZON):
        shorter = dict(found)
        for place in SQUARES:
            after = [min(shorter[end] for end in choice) for choice in ends[place]]
            throws, aim = min(
                (sum(p * run.throws for p, run in zip(aim, after, strict=True)), aim) for aim in aims
            )
            odds = [0.0] * (HORIZON + 1)
            for share, run in zip(aim, after, strict=True):
                for count, chance in enumerate(run.odds[:HORIZON]):
                    odds[count + 1] += share * chance
            found[place] = Run(1 + throws, tuple(odds))
    return found


class Prospect(NamedTuple):
    """What a chicken can hope for from its next turn."""

    regain: float
    """The odds of getting the thrown grain back."""
    fetch: Sequence[float]
    """For each square, what a grain lying there adds to the turn's expected haul."""


@lru_cache(maxsize=2048)
def prospect(place: int, scatter: float, up_to: bool) -> Prospect:
    regained, extras = {}, {}
    for square in SQUARES:
        walks = [steps for _, steps in routes(place, FLOWERS[square], False, up_to)]
        regaining = walks if square == place else [steps for steps in walks if square in steps]
        regained[square] = bool(regaining)
        extras[square] = frozenset[int]().union(*(regaining or walks))
    regain, hauls = 0.0, [0.0] * ROOF
    for aim in SQUARES:
        likely = falls(aim, scatter, 0.005)[0]
        back = sum(odds for square, odds in likely if regained[square])
        haul = [back] * ROOF
        for square, odds in likely:
            for extra in extras[square]:
                haul[extra] += odds
        regain, hauls = max(regain, back), list(map(max, hauls, haul))
    return Prospect(regain, [haul - regain for haul in hauls])
