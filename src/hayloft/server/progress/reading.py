"""Gathers children and their rounds, on a connection of its own so that it can run in a thread."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec
from msgspec import Struct, field

from hayloft import games
from hayloft.server.progress.moos_code import Note, rounds_of
from hayloft.server.progress.rounds import Round
from hayloft.server.sheet import Sheet
from hayloft.server.store import StorageError, check_rules

PATIENCE_SECONDS = 20

_decode = msgspec.json.Decoder(Sheet).decode


class Child(Struct):
    id: str
    name: str
    animal: str
    listed: bool
    """On the class list, rather than known to one device only."""


class History(Struct):
    child: Child
    rounds: list[Round] = field(default_factory=list)
    """The oldest first."""


@contextmanager
def connected(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(path, timeout=PATIENCE_SECONDS, isolation_level=None)) as db:
            yield db
    except sqlite3.Error as error:
        raise StorageError(str(error)) from error


def sheets_naming(db: sqlite3.Connection, child: str | None) -> list[tuple[str, str]]:
    """The code and sheet of each table where `child` sits, or where any child does. The newest first."""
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
        for code, text in sheets_naming(db, only):
            try:
                sheet = _decode(text)
                for seat in sheet.seats:
                    if seat.child and seat.child not in found:
                        found[seat.child] = History(Child(seat.child, seat.name, seat.animal, False))
                rounds = _played(db, code, sheet)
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


def _played(db: sqlite3.Connection, code: str, sheet: Sheet) -> list[Round]:
    check_rules(code, sheet)
    if not games.game_type(sheet.game).takes_deck:
        return []
    moves = db.execute("SELECT move, at FROM moves WHERE code = ? ORDER BY number", [code]).fetchall()
    notes = db.execute(
        "SELECT prompt, seat, kind, detail, ms FROM observations"
        " WHERE code = ? AND seat IS NOT NULL ORDER BY rowid",
        [code],
    )
    return list(rounds_of(sheet, moves, list(map(Note._make, notes))))
