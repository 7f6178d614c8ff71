"""Gathers children and their rounds, on a connection of its own because it is slow work."""

import sqlite3
from pathlib import Path

import msgspec
from msgspec import Struct, field

from hayloft.classroom.progress.games import reader_for
from hayloft.classroom.progress.rounds import Note, Round
from hayloft.protocol.messages import Animal
from hayloft.storage.database import StorageError, connected
from hayloft.tables.saved import check_rules
from hayloft.tables.setup import Setup

_decode = msgspec.json.Decoder(Setup).decode


class Child(Struct):
    id: str
    name: str
    animal: Animal
    listed: bool
    """On the class list, rather than known to one device only."""


class History(Struct):
    child: Child
    rounds: list[Round] = field(default_factory=list)
    """The oldest first."""


def setups_naming(db: sqlite3.Connection, child: str | None) -> list[tuple[str, str]]:
    """The code and set-up of each table where `child` sits, or where any child does. The newest first."""
    mark = '"child":' + ("" if child is None else msgspec.json.encode(child).decode())
    query = "SELECT code, sheet FROM tables WHERE instr(sheet, ?) ORDER BY rowid DESC"
    return db.execute(query, [mark]).fetchall()


def histories(path: Path, only: str | None = None) -> list[History]:
    """Everyone's, or `only` one child's. Games that this Hayloft cannot read are left out."""
    with connected(path) as db:
        db.execute("BEGIN")
        found = {
            child: History(Child(child, name, animal, True))
            for child, name, animal in db.execute("SELECT id, name, animal FROM children ORDER BY rowid")
        }
        for code, text in setups_naming(db, only):
            try:
                setup = _decode(text)
                for seat in setup.seats:
                    if seat.child and seat.child not in found:
                        found[seat.child] = History(Child(seat.child, seat.name, seat.animal, False))
                rounds = _played(db, code, setup)
            except (msgspec.DecodeError, StorageError, LookupError, ValueError):
                continue
            for each in rounds:
                found[each.child].rounds.append(each)
        query = (
            "SELECT child, word, count, tapped, repeats, ms, at FROM practice WHERE ?1 IS NULL OR child = ?1"
        )
        for child, word, count, tapped, repeats, ms, at in db.execute(query, [only]):
            if child in found:
                found[child].rounds.append(
                    Round(child, "practice", at, (count,), (tapped,), ms, repeats, word)
                )
    wanted = [history for child, history in found.items() if only in (None, child)]
    for history in wanted:
        history.rounds.sort(key=lambda each: each.at)
    return wanted


def _played(db: sqlite3.Connection, code: str, setup: Setup) -> list[Round]:
    check_rules(code, setup)
    rounds_of = reader_for(setup.game)
    if rounds_of is None:
        return []
    moves = db.execute("SELECT move, at FROM moves WHERE code = ? ORDER BY number", [code]).fetchall()
    notes = db.execute(
        "SELECT prompt, seat, kind, detail, ms FROM observations"
        " WHERE code = ? AND seat IS NOT NULL ORDER BY rowid",
        [code],
    )
    return list(rounds_of(setup, moves, list(map(Note._make, notes))))
