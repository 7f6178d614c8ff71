"""The yard, and all that follows from its shape: where a throw comes down and where a walk can lead.

A place is a number: a square is `row * SIZE + column`, and the roof and home come after the squares.
"""

import sys
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from math import erfc, fsum, sqrt

from hayloft.engine.game import Chance
from hayloft.engine.moves import Arg, Move

LAYOUT = (
    "#  #  #  1f 2  .c",
    "2  1f 2  f  3f 1",
    "f  3  .c 2  1f 2f",
    "2f 1  3f .  2  f",
    "1  2f 2  .c 3f 1",
    ".c f  3  1f 2f .c",
)
"""`#` is the coop, a digit counts flowers, `f` is a feather, `c` a caterpillar, `.` is bare."""

SIZE = len(LAYOUT)
ROOF = SIZE * SIZE
HOME = ROOF + 1

_MARKS = [marks for row in LAYOUT for marks in row.split()]
SQUARES = tuple(square for square, marks in enumerate(_MARKS) if marks != "#")
FLOWERS = tuple(int(marks[0]) if marks[0].isdigit() else 0 for marks in _MARKS)
FEATHER = tuple("f" in marks for marks in _MARKS)
CATERPILLAR = tuple("c" in marks for marks in _MARKS)

NAMES = (*(f"{square // SIZE},{square % SIZE}" for square in range(ROOF)), "roof", "home")
"""Each place as moves and views write it."""
PLACES = {name: place for place, name in enumerate(NAMES)}


def _beside(square: int) -> tuple[int, ...]:
    row, column = divmod(square, SIZE)
    return tuple(other for other in SQUARES if abs(other // SIZE - row) + abs(other % SIZE - column) == 1)


DOORS = tuple(sorted({door for coop in range(ROOF) if coop not in SQUARES for door in _beside(coop)}))
STEPS = {ROOF: DOORS} | {square: _beside(square) for square in SQUARES}
"""The squares that are one step from each place."""


def _word(place: int) -> Arg:
    return "home" if place == HOME else divmod(place, SIZE)


MISS = Move(None, "miss")
LANDINGS = {Move(None, "land", (_word(square),)): square for square in SQUARES}


@cache
def throws(seat: int) -> Mapping[Move, int]:
    """Each of a seat's throws, with the square that it aims at."""
    return {Move(seat, "throw", (_word(square),)): square for square in SQUARES}


@lru_cache(maxsize=1024)
def flight(aim: int, scatter: float) -> Chance:
    """Where a grain aimed at a square comes down: a normal error of `scatter` on each axis."""
    if scatter == 0:
        return Chance((Move(None, "land", (_word(aim),)),), (1.0,))

    def beyond(distance: float) -> float:
        return erfc(distance / scatter / sqrt(2)) / 2

    def off_by(squares: int) -> float:
        return beyond(abs(squares) - 0.5) - beyond(abs(squares) + 0.5)

    row, column = divmod(aim, SIZE)
    odds = [off_by(square // SIZE - row) * off_by(square % SIZE - column) for square in SQUARES]
    odds.append(1 - fsum(odds))
    # Odds too small for a float are still odds: with any scatter at all, anything can happen.
    return Chance((*LANDINGS, MISS), tuple(max(share, sys.float_info.min) for share in odds))


def _paths(start: int, flowers: int, fox: bool, up_to: bool) -> Iterator[tuple[int, ...]]:
    if fox and start in DOORS:
        yield (HOME,)
    for square in STEPS[start]:
        if flowers == 1 or up_to:
            yield (square,)
        if flowers > 1:
            yield from ((square, *rest) for rest in _paths(square, flowers - 1, fox, up_to))


@cache
def walks(seat: int, start: int, flowers: int, fox: bool, up_to: bool) -> Mapping[Move, tuple[int, ...]]:
    """Each walk from `start` through a yard with no other chicken in it, with the places stepped on."""
    return {Move(seat, "walk", tuple(map(_word, path))): path for path in _paths(start, flowers, fox, up_to)}


@cache
def reach(start: int, flowers: int) -> frozenset[int]:
    """The other squares that are at most `flowers` steps from `start`."""
    return frozenset(path[-1] for path in _paths(start, flowers, fox=False, up_to=True)) - {start}


@lru_cache(maxsize=1 << 15)
def choices(
    seat: int, start: int, flowers: int, fox: bool, up_to: bool, taken: frozenset[int]
) -> tuple[Move, ...]:
    """The walks that do not end on a `taken` square, and staying."""
    paths = walks(seat, start, flowers, fox, up_to)
    return (*(move for move, path in paths.items() if path[-1] not in taken), Move(seat, "stay"))
