"""Erases a child from memory, from the database, and from the free space in its files."""

from pathlib import Path

from hayloft.classroom import child_data
from hayloft.storage.database import Write, connected, wipe
from hayloft.tables import saved
from hayloft.tables.registry import Registry
from hayloft.tables.setup import ERASED, Setup


async def erase(registry: Registry, child: str) -> bool:
    """False if there was no such child. The files are wiped even so, in case an earlier try broke off."""
    async with registry.outbox.held():
        stored = await registry.clock.wait_for(_codes, registry.database.path, child)
        known = _remove(registry, child, stored)
        await registry.clock.wait_for(wipe, registry.database.path)
    return known


def _codes(path: Path, child: str) -> list[str]:
    with connected(path) as db:
        query = "SELECT code FROM tables WHERE instr(sheet, '\"child\":' || json_quote(?))"
        return [code for (code,) in db.execute(query, [child])]


def _seats(setup: Setup, child: str) -> list[int]:
    return [number for number, seat in enumerate(setup.seats) if seat.child == child]


def _vacate(setup: Setup, child: str) -> None:
    """The seat stays, as an animal with no name: the other children's rounds rest on its moves."""
    for number in _seats(setup, child):
        setup.seats[number].name, setup.seats[number].child = "", ERASED


def _remove(registry: Registry, child: str, stored: list[str]) -> bool:
    """One commit, with no await, so that no table can save the name again in between."""
    registry.outbox.flush()  # it is held, so it does not commit by itself
    live = [table for table in registry.live if _seats(table.setup, child)]
    codes = {*stored, *(table.code for table in live)}
    writes: list[Write] = list(child_data.erase([child]))
    for code in codes:
        if setup := saved.load_setup(registry.database, code):
            for number in _seats(setup, child):
                writes.append(("DELETE FROM observations WHERE code = ? AND seat = ?", [code, number]))
            _vacate(setup, child)
            writes.append(saved.save_setup(code, setup))
    query, values = child_data.knows(child)
    known = bool(codes or registry.database.rows(query, *values))
    registry.database.rows("PRAGMA secure_delete = ON")
    registry.database.commit(writes)
    for table in live:
        _vacate(table.setup, child)
        table.announce()
    return known
