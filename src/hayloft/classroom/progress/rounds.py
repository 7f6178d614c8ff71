"""What every figure is made from: one child's part in one round."""

from typing import Literal, NamedTuple, get_args

Role = Literal["searcher", "tapper", "practice"]
ROLES: tuple[Role, ...] = get_args(Role)

Counts = tuple[int, ...]
"""Syllable counts, the smallest first."""


class Note(NamedTuple):
    """A row of `observations`."""

    prompt: int
    seat: int
    kind: str
    detail: str | None
    ms: float | None


class Round(NamedTuple):
    child: str
    role: Role
    at: float
    """Seconds since 1970."""
    asked: Counts
    given: Counts | None
    """None for no answer, which is no mistake. Empty for a wrong answer that names no counts."""
    ms: float | None = None
    """None where the child's own time is unknown."""
    repeats: int | None = None
    """None where nobody can tell who asked."""
    word: str = ""
