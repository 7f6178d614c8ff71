"""What is in the box, and a position."""

from typing import Final, Literal, NamedTuple

COOKIES: Final = 17
GLASSES: Final = range(4)
"""What the box holds. Options may leave some of the cookies and glasses out."""
SIMPLE_GOAL: Final = 5
"""A plate with this many cookies wins the simple game."""

Phase = Literal["hide", "dunk", "sound", "swap", "over"]
"""What comes next: the milk hides, a dunk, the sound of a find, the choice after a cowbell, or nothing."""


class State(NamedTuple):
    phase: Phase
    seat: int
    """Whose turn it is. While the milk hides: who dunks next."""
    plates: tuple[int, ...]
    jar: int
    milk: int | None
    """The secret glass. None from a find until the milk hides again."""
    dry: int
    """Bit `g` is set if glass `g` is known to be dry: it went boing, or the milk has just left it."""


def dry_glasses(dry: int) -> list[int]:
    return [glass for glass in GLASSES if dry >> glass & 1]
