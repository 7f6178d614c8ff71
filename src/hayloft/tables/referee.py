"""Decides the order of the hands in one race. All times are in milliseconds."""

from collections.abc import Sequence
from typing import NamedTuple

from hayloft.engine.game import Race
from hayloft.engine.moves import Move
from hayloft.protocol.messages import Buzz, RaceView
from hayloft.protocol.refusal import Refusal

CAP_MS = 400
"""The most that a slow connection is credited with, and the longest that a right hand is held."""


class Hand(NamedTuple):
    ms: float
    """From the common opening."""
    move: Move
    held_until: float | None = None
    """Set for a right hand: until then, a quicker one may still be on its way."""


class Claim(NamedTuple):
    """A buzz."""

    ms: float
    until: float
    """When the time to pick runs out."""
    keep_hand: bool
    """The seat may still answer after that."""


class Referee:
    def __init__(self, race: Race, prompt: int, opens_at: float, call_ms: float, delays: list[int]) -> None:
        self.race = race
        self.prompt = prompt
        self.opens_at = opens_at
        self.call_ms = call_ms
        self.delays = delays
        self.closes_at: float | None = None
        self.hands: dict[int, Hand] = {}
        """By seat: hands that are down but not yet played."""
        self.moved: set[int] = set()
        self._buzzes: dict[int, Claim] = {}

    def time(self, seat: int, claimed: float | None, now: float, delay: float) -> float:
        """When a touch counts as having happened. Refuses one before the seat's opening."""
        if seat in self._buzzes:
            return self._buzzes[seat].ms
        measured = now - self.opens_at
        if claimed is None:
            claimed = measured
        if min(claimed, measured) < self.delays[seat]:
            raise Refusal("early", "the race is not open yet for this seat")
        return max(claimed, measured - min(delay, CAP_MS))

    def buzz(self, seat: int, claim: Claim) -> None:
        self._buzzes.setdefault(seat, claim)

    def bring_forward(self, ms: float) -> None:
        self.opens_at -= ms
        if self.closes_at is not None:
            self.closes_at -= ms

    def drop_buzzes(self) -> None:
        self._buzzes.clear()

    def take(self, seat: int, move: Move, ms: float, now: float, slowest_delay: float) -> None:
        right = str(move) == f"{seat} {self.race.answer}"
        self.hands[seat] = Hand(ms, move, now + min(slowest_delay, CAP_MS) if right else None)
        self.moved.add(seat)
        self._buzzes.pop(seat, None)

    def forfeit(self, seats: Sequence[int], now: float) -> None:
        for seat in seats:
            if seat not in self.moved:
                self.take(seat, Move(seat, self.race.forfeit), now - self.opens_at, now, 0)

    def expire(self, asked: Sequence[int], now: float) -> None:
        """Forfeits the seats whose time has run out. A buzz made in time outlasts the time limit."""
        for seat in [seat for seat, claim in self._buzzes.items() if claim.until <= now]:
            if not self._buzzes.pop(seat).keep_hand:
                self.forfeit([seat], now)
        if self.closes_at is not None and self.closes_at <= now:
            self.forfeit([seat for seat in asked if seat not in self._buzzes], now)

    def next_hand(self, now: float) -> Hand | None:
        """Takes out the quickest hand, once nothing that matters can still come before it."""
        if not self.hands:
            return None
        seat, hand = min(self.hands.items(), key=lambda item: item[1].ms)
        if hand.held_until is not None:
            if any(claim.ms <= hand.ms for claim in self._buzzes.values()):
                return None
            # Whatever is quicker than this hand is quicker than the rest, so any hold that is over will do.
            if min(self._holds()) > now:
                return None
        return self.hands.pop(seat)

    def deadlines(self) -> list[float]:
        """The times at which `expire` or `next_hand` may have more to do."""
        limit = [] if self.closes_at is None else [self.closes_at]
        return [*self._holds(), *(claim.until for claim in self._buzzes.values()), *limit]

    def shown(self) -> RaceView:
        buzzes = [Buzz(seat, claim.until) for seat, claim in self._buzzes.items()]
        return RaceView(self.opens_at, self.call_ms, self.delays, buzzes, self.closes_at)

    def _holds(self) -> list[float]:
        return [hand.held_until for hand in self.hands.values() if hand.held_until is not None]
