"""What every figure is made from: one child's part in one round, and how it is stored."""

import sys
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args

from hayloft.protocol.messages import Level
from hayloft.storage.database import Write

Role = Literal["searcher", "tapper", "practice"]
"""The child's task."""
ROLES: tuple[Role, ...] = get_args(Role)

Source = Literal["game", "practice", "path", "marked", "home"]
"""Where a round came from. A "marked" answer was judged by the teacher, not tapped by the child."""

Kind = Literal[Level, "marked"]
"""Rounds that are never added up: those tapped at each level, and those that a teacher marked."""
KINDS: tuple[Kind, ...] = get_args(Kind)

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
    source: Source = "game"
    sitting: str = ""
    """Names the rounds that were played in one go. For a game it is the table's code."""
    number: int = 0
    """Rises through a sitting, perhaps with gaps."""
    level: Level = "see"
    """What was showing on the child's screen. A word tapped out with no dots and no model is "know"."""


COLUMNS = ", ".join(Round._fields)
_CHILD = "coalesce((SELECT child FROM aliases WHERE alias = ?1), ?1)"
"""The first value, or the child into whom it was merged."""
_INSERT = f"INSERT INTO rounds ({COLUMNS}) VALUES ({_CHILD}{', ?' * (len(Round._fields) - 1)})"


def add(rounds: Iterable[Round]) -> list[Write]:
    """What stores `rounds`. Only a child who is in the class, or was introduced, has a report."""
    return [(_INSERT, (*each[:3], _text(each.asked), _text(each.given), *each[5:])) for each in rounds]


def take_back(sitting: str, first: int = 0, last: int = 2**62) -> Write:
    """What removes a sitting's rounds, or those numbered from `first` to `last`."""
    return "DELETE FROM rounds WHERE sitting = ? AND number BETWEEN ? AND ?", (sitting, first, last)


def introduce(child: str, name: str, animal: str, source: Source, date: float) -> Write:
    """What makes a child known who may be neither in the class nor at any table."""
    statement = f"INSERT OR REPLACE INTO appearances VALUES (?2, {_CHILD}, 0, ?3, ?4, ?5)"
    return statement, (child, source, name, animal, date)


def from_row(row: tuple[Any, ...]) -> Round:
    """`row` holds the `COLUMNS`. Texts that repeat are shared, as a year's rounds are many."""
    child, role, at, asked, given, ms, repeats, word, source, sitting, number, level = row
    share: Any = sys.intern
    return Round(
        share(child),
        share(role),
        at,
        counts_in(asked),
        None if given is None else counts_in(given),
        ms,
        repeats,
        word,
        share(source),
        share(sitting),
        number,
        share(level),
    )


@lru_cache(maxsize=4096)
def counts_in(text: str) -> Counts:
    return tuple(map(int, text.split()))


@lru_cache(maxsize=4096)
def _text(counts: Counts | None) -> str | None:
    return None if counts is None else " ".join(map(str, counts))
