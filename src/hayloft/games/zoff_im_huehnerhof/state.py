"""A position."""

from typing import Literal, NamedTuple

Phase = Literal["throw", "flight", "walk", "over"]


class State(NamedTuple):
    phase: Phase
    seat: int
    """Whose turn it is."""
    square: int
    """In flight, the square aimed at; before a walk, the square where the grain landed; else 0."""
    stores: tuple[int, ...]
    """Each seat's grains."""
    hens: tuple[int, ...]
    """Each seat's place: a square, the roof, or home."""
    grains: tuple[int, ...]
    """The grains lying on each square."""
    raven: int
    """Slats from the red line."""
    fox: bool
    home: tuple[int, ...]
    """The seats in the coop, in the order they got there."""
