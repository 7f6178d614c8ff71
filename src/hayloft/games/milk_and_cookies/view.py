"""What the table is shown and told. Every seat and every onlooker gets the same.

No event carries a count of cookies: a screen may get a dunk, its cowbell and the view with the covered
plates in one message, and nothing in that message may give the covered counts away.
"""

from typing import Literal, TypedDict

from hayloft.engine.moves import Move
from hayloft.games.milk_and_cookies.state import SIMPLE_GOAL, State, dry_glasses


class View(TypedDict):
    phase: Literal["hide", "dunk", "sound", "swap", "over"]
    seat: int
    """Whose turn it is."""
    plates: list[int | None]
    """None for a covered plate."""
    jar: int | None
    """None while plates are covered."""
    dry: list[int]
    """The glasses that a perfect memory knows to be dry."""
    goal: int | None
    """The cookies that win the simple game. None in the full game."""


class Hidden(TypedDict):
    """The milk has hidden in a glass."""

    type: Literal["milk"]


class Dunked(TypedDict):
    """With `found`, the cookie went to the seat's plate. Without, back into the jar."""

    type: Literal["dunk"]
    seat: int
    glass: int
    found: bool


class Mooed(TypedDict):
    type: Literal["moo"]
    seat: int


class Rang(TypedDict):
    type: Literal["cowbell"]
    seat: int
    covers: bool
    """The other plates are now covered."""
    gains: list[int]
    """The seats that take a cookie from the jar, in order."""


class Swapped(TypedDict):
    type: Literal["swap"]
    seat: int
    other: int


class Kept(TypedDict):
    type: Literal["keep"]
    seat: int


Event = Hidden | Dunked | Mooed | Rang | Swapped | Kept


def view_of(state: State, simple: bool) -> View:
    covered = state.phase == "swap"
    return {
        "phase": state.phase,
        "seat": state.seat,
        "plates": [None if covered and seat != state.seat else n for seat, n in enumerate(state.plates)],
        "jar": None if covered else state.jar,
        "dry": dry_glasses(state.dry),
        "goal": SIMPLE_GOAL if simple else None,
    }


def event_of(before: State, move: Move, after: State) -> Event:
    seat = before.seat
    match move.verb, move.args:
        case "dunk", (int(glass),):
            return {"type": "dunk", "seat": seat, "glass": glass, "found": after.phase == "sound"}
        case "moo", _:
            return {"type": "moo", "seat": seat}
        case "cowbell", _:
            around = [*range(seat, len(before.plates)), *range(seat)]
            gains = [taker for taker in around if after.plates[taker] > before.plates[taker]]
            return {"type": "cowbell", "seat": seat, "covers": after.phase == "swap", "gains": gains}
        case "swap", (int(other),):
            return {"type": "swap", "seat": seat, "other": other}
        case "keep", _:
            return {"type": "keep", "seat": seat}
    return {"type": "milk"}
