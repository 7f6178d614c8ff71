"""All that is stored about a child. Erasing, merging and the end of a year go by this one list.

Besides these tables, a game's set-up names the child in each seat: erasing.py and merging.py see to that.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hayloft.storage.database import Write


class Stored(NamedTuple):
    table: str
    column: str | None = "child"
    """Holds the child's id. None for a table about the class as a whole, which goes with the class."""
    before_merge: tuple[str, ...] = ()
    """Statements that combine two children's rows, with ?1 for the child who stays and ?2 for the other.

    After them the other's rows pass to the child who stays, except those that would break a unique key.
    """


TABLES = (
    Stored("children", "id"),
    Stored("appearances"),
    Stored("rounds"),
)


def erase(children: Iterable[str]) -> Iterator[Write]:
    for child in children:
        for table, column, _ in TABLES:
            if column:
                yield f"DELETE FROM {table} WHERE {column} = ?", [child]


def erase_everyone() -> Iterator[Write]:
    for stored in TABLES:
        yield f"DELETE FROM {stored.table}", []


def merge(stays: str, other: str) -> Iterator[Write]:
    for table, column, before_merge in TABLES:
        for statement in before_merge:
            yield statement, [stays, other]
        if column:
            yield f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?", [stays, other]
    yield from erase([other])


def knows(child: str) -> Write:
    """A query that gives a row if anything is stored about `child`."""
    asked = (f"SELECT 1 FROM {table} WHERE {column} = ?1" for table, column, _ in TABLES if column)
    return f"{' UNION ALL '.join(asked)} LIMIT 1", [child]
