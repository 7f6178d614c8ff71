"""Reads children and their stored rounds, on a connection of its own because it is slow work."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from hayloft.classroom.badges import picture_of
from hayloft.classroom.progress.rounds import COLUMNS, Kind, Round, from_row
from hayloft.engine.errors import quoted
from hayloft.protocol.messages import Animal
from hayloft.protocol.refusal import Refusal
from hayloft.storage.database import connected


class Child(Struct):
    id: str
    name: str
    animal: Animal
    listed: bool
    """On the class list, rather than known to one device only."""
    badge: str = ""
    group: str = ""


class History(Struct):
    child: Child
    rounds: list[Round]
    """The oldest first."""


def _listed(child: str, name: str, animal: Animal, badge: int, group: str) -> Child:
    return Child(child, name, animal, True, picture_of(badge), group)


def no_child(child: str) -> Refusal:
    return Refusal("no_child", f"there is no child {quoted(child)}", 404)


class Records:
    """The database at one moment. A class's year is too much for memory, so read one child at a time."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def children(self) -> list[Child]:
        """The class, then the others under their latest names, the last seen first."""
        pupils = self.db.execute(
            "SELECT id, name, animal, badge, class FROM children ORDER BY rowid"
        ).fetchall()
        others = self.db.execute(
            """SELECT child, name, animal, max(at) AS seen FROM appearances
            WHERE child NOT IN (SELECT id FROM children) GROUP BY child ORDER BY seen DESC, place, seat"""
        )
        return [
            *(_listed(*row) for row in pupils),
            *(Child(child, name, animal, False) for child, name, animal, _ in others),
        ]

    def child(self, child: str) -> Child:
        """Raises Refusal if there is none."""
        for row in self.db.execute(
            "SELECT id, name, animal, badge, class FROM children WHERE id = ?", [child]
        ):
            return _listed(*row)
        query = "SELECT name, animal FROM appearances WHERE child = ? ORDER BY at DESC LIMIT 1"
        for name, animal in self.db.execute(query, [child]):
            return Child(child, name, animal, False)
        raise no_child(child)

    def rounds(self, child: Child) -> Iterator[Round]:
        """The oldest first."""
        query = f"SELECT {COLUMNS} FROM rounds WHERE child = ? ORDER BY at, rowid"
        return map(from_row, self.db.execute(query, [child.id]))

    def history(self, child: Child) -> History:
        return History(child, list(self.rounds(child)))

    def answered(self, child: Child) -> int:
        """How many rounds have an answer."""
        return int(
            self.db.execute("SELECT count(given) FROM rounds WHERE child = ?", [child.id]).fetchone()[0]
        )

    def latest_answers(self, child: Child, kind: Kind, most: int) -> list[Round]:
        """The newest first."""
        query = f"""SELECT {COLUMNS} FROM rounds
            WHERE child = ? AND iif(source = 'marked', source, level) = ? AND given IS NOT NULL
            ORDER BY at DESC, rowid DESC LIMIT ?"""
        return list(map(from_row, self.db.execute(query, [child.id, kind, most])))


@contextmanager
def records(path: Path) -> Iterator[Records]:
    with connected(path) as db:
        db.execute("BEGIN")
        yield Records(db)
