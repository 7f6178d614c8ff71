"""Erases a child from memory, from the database, and from the free space in its files."""

import asyncio
from pathlib import Path

from hayloft.server import store
from hayloft.server.checkpoints import ONE_AT_A_TIME
from hayloft.server.hall import Hall
from hayloft.server.practice_routes import Practice
from hayloft.server.progress.reading import connected, sheets_naming
from hayloft.server.sheet import Sheet


async def erase(hall: Hall, child: str) -> bool:
    """False if there was no such child. The files are wiped even so, in case an earlier try broke off."""
    async with hall.journal.held():
        stored = await asyncio.to_thread(_codes, hall.store.path, child)
        known = _remove(hall, child, stored)
        await asyncio.to_thread(_wipe, hall.store.path)
    return known


def end_practices(practices: dict[str, Practice], child: str) -> None:
    """Drops the practices that were opened for this child, and their sittings in the class's."""
    for token, practice in list(practices.items()):
        practice.sittings = {key: each for key, each in practice.sittings.items() if each.child != child}
        if practice.child == child:
            del practices[token]


def _codes(path: Path, child: str) -> list[str]:
    with connected(path) as db:
        return [code for code, _ in sheets_naming(db, child)]


def _seats(sheet: Sheet, child: str) -> list[int]:
    return [number for number, seat in enumerate(sheet.seats) if seat.child == child]


def _vacate(sheet: Sheet, child: str) -> None:
    """The seat stays, as an animal with no name: the other children's rounds rest on its moves."""
    for number in _seats(sheet, child):
        sheet.seats[number].name, sheet.seats[number].child = "", None


def _remove(hall: Hall, child: str, stored: list[str]) -> bool:
    """One commit, with no await, so that no table can save the name again in between."""
    hall.journal.flush()
    live = [table for table in hall.live if _seats(table.sheet, child)]
    codes = {*stored, *(table.code for table in live)}
    writes: list[store.Write] = [
        ("DELETE FROM children WHERE id = ?", [child]),
        ("DELETE FROM practice WHERE child = ?", [child]),
    ]
    for code in codes:
        if sheet := hall.store.sheet(code):
            for number in _seats(sheet, child):
                writes.append(("DELETE FROM observations WHERE code = ? AND seat = ?", [code, number]))
            _vacate(sheet, child)
            writes.append(store.save_sheet(code, sheet))
    known = bool(codes or hall.store.rows("SELECT 1 FROM children WHERE id = ?", child))
    hall.store.rows("PRAGMA secure_delete = ON")
    hall.store.commit(writes)
    for table in live:
        _vacate(table.sheet, child)
        table.announce()
    return known


def _wipe(path: Path) -> None:
    """Older copies of a row linger in free pages and in the write-ahead log."""
    with ONE_AT_A_TIME, connected(path) as db:
        db.execute("PRAGMA secure_delete = ON")
        db.execute("VACUUM")
        if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            raise store.StorageError("another program is reading it. Close that program, and erase again")
