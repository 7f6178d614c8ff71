"""All that is stored about a child. Erasing, merging and the end of a year go by this one list.

Besides these tables, a game's set-up names the child in each seat or team: erasing.py sees to that.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hayloft.storage.database import Database, Write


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
    Stored("aliases"),
    Stored("appearances"),
    Stored("rounds"),
    Stored("gifts"),
    Stored("goals"),
    Stored("notes"),
    Stored("homework"),
    Stored(
        "paths",
        before_merge=(
            "DELETE FROM paths WHERE child = ?1 AND reached < (SELECT reached FROM paths WHERE child = ?2)",
        ),
    ),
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
    yield "INSERT INTO aliases VALUES (?, ?)", [other, stays]


def own_id(database: Database, child: str) -> str:
    """Where the data of `child` is kept. A device may still know them by an id that was merged away."""
    found: list[tuple[str]] = database.rows("SELECT child FROM aliases WHERE alias = ?", child)
    return found[0][0] if found else child


def every_id(database: Database, child: str) -> list[str]:
    own = own_id(database, child)
    return [own, *(alias for (alias,) in database.rows("SELECT alias FROM aliases WHERE child = ?", own))]


def knows(database: Database, child: str) -> bool:
    """Whether anything is stored under this id."""
    asked = (f"SELECT 1 FROM {table} WHERE {column} = ?1" for table, column, _ in TABLES if column)
    return bool(database.rows(f"{' UNION ALL '.join(asked)} LIMIT 1", child))
