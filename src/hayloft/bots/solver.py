"""Exact win chances in Milk & Cookies, for players with perfect memory. See docs/researchers/solver.md.

Plates and chances are listed in playing order from the player to move. A tie splits the win evenly.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from hayloft.engine.errors import BadOption, quoted
from hayloft.engine.game import Game
from hayloft.engine.options import whole
from hayloft.games.milk_and_cookies import MilkAndCookies
from hayloft.games.milk_and_cookies.state import SIMPLE_GOAL

__all__ = ["Solution", "check_solvable", "solve"]

Plates = tuple[int, ...]
Shares = tuple[float, ...]

_ROUNDING = 1e-12
"""Moves whose values are closer than this are equally good."""


class Solution(NamedTuple):
    win: float
    """The chance of the player to move."""
    wins: Shares
    """Everybody's chances, that player's first."""
    best: str
    """The move of the highest value. Of equals, the one that `clever` would make."""
    moves: Mapping[str, float]
    """The mover's chance after `dunk` (a possible glass) and `stall` (a dry one), or `keep` and `swap N`."""
    strategy: str
    """How the rest of the game is played: `perfect` for two players, `clever` for more."""


def solve(
    game: Game[Any], plates: Sequence[int] | None = None, glasses: int | None = None, *, swap: bool = False
) -> Solution:
    """The position in which the first plate's owner is about to dunk, with `glasses` still possible.

    By default the plates are empty and no glass has gone boing since the milk hid. With `swap` that player
    has just plated a cookie to a cowbell. Raises BadOption for another game or an impossible position.
    """
    check_solvable(type(game))
    assert isinstance(game, MilkAndCookies)
    held = _checked_plates(game, (0,) * game.players if plates is None else plates, swap)
    table = _table(game.players, game.simple, game.cowbell, game.cookies, game.glasses, game.dry_dunks)
    if swap:
        if glasses is not None:
            raise BadOption("glasses do not apply to a swap: the milk has yet to hide again")
        wins = table.choice(held)
        # `clever` prefers the fullest plate, then its own, then the nearest.
        seats = sorted(range(game.players), key=lambda seat: -held[seat])
        moves = {f"swap {seat}" if seat else "keep": table.swap(held, seat)[0] for seat in seats}
    else:
        most = game.glasses - any(held)  # C4
        possible = most if glasses is None else whole("glasses", glasses, 1, game.glasses)
        if possible > most:
            raise BadOption(f"after a find the milk leaves its glass, so at most {most} glasses are possible")
        wins = table.shares(held, possible)
        moves = {"dunk": table.dunk(held, possible)[0]}
        if game.dry_dunks and possible < game.glasses:
            moves["stall"] = table.hand_on(held, possible)[0]
    highest = max(moves.values())
    best = next(move for move, value in moves.items() if value >= highest - _ROUNDING)
    return Solution(wins[0], wins, best, moves, table.strategy)


def check_solvable(kind: type[Game[Any]]) -> None:
    if not issubclass(kind, MilkAndCookies):
        raise BadOption(f"only {MilkAndCookies.name} can be solved, not {kind.name}")


def _checked_plates(game: MilkAndCookies, plates: Sequence[int], swap: bool) -> Plates:
    if not isinstance(plates, Sequence) or len(plates) != game.players:
        raise BadOption(f"{game.players} players need {game.players} plates, not {quoted(plates)}")
    held = tuple(whole("a plate", plate, 0, game.cookies) for plate in plates)
    if sum(held) > game.cookies:
        raise BadOption(f"the plates hold {sum(held)} cookies, but there are only {game.cookies}")
    if game.simple and max(held) >= SIMPLE_GOAL:
        raise BadOption(f"the game is over: {SIMPLE_GOAL} cookies win the simple version")
    if not swap:
        if sum(held) == game.cookies:
            raise BadOption(f"the game is over: all {game.cookies} cookies are on the plates")
    elif game.simple or game.cowbell == 0:
        raise BadOption(f"nobody swaps {'in the simple version' if game.simple else 'when cowbell is 0'}")
    elif held[0] == 0:
        raise BadOption("a swap follows a find, so the first plate cannot be empty")
    return held


class _CleverPlay:
    """Everybody dunks a possible glass and takes the fullest plate. Positions are worked out on demand.

    Every dunk takes a cookie or rules out a glass, so the recursion ends.
    """

    strategy = "clever"

    def __init__(self, simple: bool, cowbell: float, cookies: int, glasses: int, dry_dunks: bool) -> None:
        self._simple = simple
        self._cowbell = cowbell
        self._cookies = cookies
        self._glasses = glasses
        self._after_find = glasses - 1  # C4
        self._dry_dunks = dry_dunks
        self.dunk = cache(self._dunk)
        self._find = cache(self._found)

    def shares(self, plates: Plates, glasses: int) -> Shares:
        """Before a dunk, or at the end."""
        if self._over(plates):
            most = max(plates)
            return tuple((plate == most) / plates.count(most) for plate in plates)
        return self._turn(plates, glasses)

    def hand_on(self, plates: Plates, glasses: int) -> Shares:
        """The turn passes to the left."""
        theirs = self.shares(plates[1:] + plates[:1], glasses)
        return theirs[-1:] + theirs[:-1]

    def swap(self, plates: Plates, other: int) -> Shares:
        """C6. To swap with seat 0 is to keep."""
        swapped = [*plates]
        swapped[0], swapped[other] = plates[other], plates[0]
        return self.hand_on(tuple(swapped), self._after_find)

    def choice(self, plates: Plates) -> Shares:
        """Before a swap."""
        return self.swap(plates, plates.index(max(plates)))

    def _turn(self, plates: Plates, glasses: int) -> Shares:
        return self.dunk(plates, glasses)

    def _over(self, plates: Sequence[int]) -> bool:
        return sum(plates) == self._cookies or (self._simple and SIMPLE_GOAL in plates)  # C7, C9

    def _dunk(self, plates: Plates, glasses: int) -> Shares:
        if glasses == 1:
            return self._find(plates)
        return _mix(1 / glasses, self._find(plates), self.hand_on(plates, glasses - 1))

    def _found(self, plates: Plates) -> Shares:
        filled = [plates[0] + 1, *plates[1:]]  # C3
        moo = self.shares(tuple(filled), self._after_find)
        if not self._simple:
            return _mix(self._cowbell, self.choice(tuple(filled)), moo)
        for taker in range(len(filled)):  # C8
            if not self._over(filled):
                filled[taker] += 1
        return _mix(self._cowbell, self.hand_on(tuple(filled), self._after_find), moo)


class _PerfectPlay(_CleverPlay):
    """Two players, who stall and swap whenever it pays."""

    strategy = "perfect"

    def choice(self, plates: Plates) -> Shares:
        return max(self.swap(plates, 0), self.swap(plates, 1))

    def _turn(self, plates: Plates, glasses: int) -> Shares:
        mine = self.dunk(plates, glasses)
        if glasses == self._glasses or not self._dry_dunks:
            return mine
        # After a stall the rival either dunks or stalls back. Stalling back repeats this position, so a
        # player who stalls once will do so for ever, and that is a tie.
        stall = min(self.dunk(plates[::-1], glasses)[1], 0.5)
        return mine if mine[0] >= stall else (stall, 1 - stall)


def _mix(chance: float, then: Shares, otherwise: Shares) -> Shares:
    return tuple([other + chance * (one - other) for one, other in zip(then, otherwise, strict=True)])


@lru_cache(maxsize=8)
def _table(players: int, *options: Any) -> _CleverPlay:
    return (_PerfectPlay if players == 2 else _CleverPlay)(*options)
