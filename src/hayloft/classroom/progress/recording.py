"""Stores the rounds of games: as they are played, and once for games from before version 3."""

import sqlite3
from contextlib import suppress
from pathlib import Path

import msgspec

from hayloft.classroom.farm import gifts
from hayloft.classroom.progress import rounds
from hayloft.classroom.progress.games import reader_for
from hayloft.classroom.progress.rounds import Note
from hayloft.storage.database import Database, Rows, StorageError, Write, connected, rows_of
from hayloft.tables.saved import check_rules
from hayloft.tables.setup import ERASED, Setup

_decode = msgspec.json.Decoder(Setup).decode


def as_played(database: Database, code: str, setup: Setup) -> list[Write]:
    """What brings a live table's rounds and gifts up to date. It runs in the commit that saves its moves."""
    return [*_latest_rounds(database, code, setup), *gifts.for_game(code, setup)]


def _latest_rounds(database: Database, code: str, setup: Setup) -> list[Write]:
    if reader_for(setup.game) is None or not any(seat.child for seat in setup.seats):
        return []
    # A late answer can still change the round before the last.
    query = "SELECT DISTINCT number FROM rounds WHERE sitting = ? ORDER BY number DESC LIMIT 1 OFFSET 1"
    ((since,),) = database.rows(query, code) or [(0,)]
    return _rewritten(database.rows, code, setup, since)


def read_old_games(path: Path) -> None:
    """All or nothing, and slow if there are any. Games that this Hayloft cannot read are left out."""
    with connected(path) as db, db:
        if db.execute("SELECT 1 FROM unread_games").fetchone():
            db.execute("BEGIN IMMEDIATE")
            for (code,) in db.execute("SELECT code FROM unread_games ORDER BY rowid DESC").fetchall():
                with suppress(msgspec.DecodeError, UnicodeError, StorageError):
                    _read_old_game(db, code)
            db.execute("DELETE FROM unread_games")


def _read_old_game(db: sqlite3.Connection, code: str) -> None:
    rows = rows_of(db)
    for (text,) in rows("SELECT CAST(sheet AS BLOB) FROM tables WHERE code = ?", code):
        setup = _decode(text)
        check_rules(code, setup)
        for statement, values in _rewritten(rows, code, setup, 0):
            db.execute(statement, values)


def _rewritten(rows: Rows, code: str, setup: Setup, since: int) -> list[Write]:
    rounds_of = reader_for(setup.game)
    if rounds_of is None:
        return []
    moves = rows("SELECT move, at FROM moves WHERE code = ? ORDER BY number", code)
    notes = rows(
        "SELECT prompt, seat, kind, detail, ms FROM observations"
        " WHERE code = ? AND seat IS NOT NULL ORDER BY rowid",
        code,
    )
    try:
        found = list(rounds_of(setup, moves, list(map(Note._make, notes)), since))
    except (LookupError, ValueError, TypeError):  # a damaged game must not fail the other tables' commit
        return []
    kept = (each._replace(sitting=code) for each in found if each.child != ERASED)
    return [rounds.take_back(code, since), *rounds.add(kept)]
