"""Whose screen keeps the call in sight, at a level where it would be gone."""

from collections.abc import Sequence

from hayloft.tables.match import Match
from hayloft.tables.setup import Setup

MISSES = 2
"""A child who has missed so many times running is shown the next call."""


def seats_shown_the_call(setup: Setup, match: Match) -> list[int]:
    """The searchers of this round on every device where one of them needs help. None at the level See."""
    if setup.settings.level == "see":
        return []
    # Before the race, whoever is asked for a move is the one who makes the call.
    searchers = match.racers if match.race else set(range(len(setup.seats))) - set(match.waiting)
    children = {number: setup.seats[number] for number in sorted(searchers) if not setup.seats[number].bot}
    helped = {
        seat.holder
        for number, seat in children.items()
        if seat.help.see_call or _struggles(match.hits[number], setup.settings.calm)
    }
    return [number for number, seat in children.items() if seat.holder in helped]


def _struggles(hits: Sequence[bool | None], calm: bool) -> bool:
    """A race lost to a quicker hand uses the help up. A turn that never came does not."""
    answers = [hit for hit in hits if hit is not None]
    return answers[-MISSES:] == [False] * MISSES and (calm or hits[-1] is not None)
