"""Erases children from memory, from the database, and from the free space in its files."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain

import msgspec
from msgspec import Struct

from hayloft.classroom import child_data, wiping
from hayloft.storage import backup
from hayloft.storage.database import Database, Write, storage_errors
from hayloft.tables import saved, saved_games, teams
from hayloft.tables.registry import Registry
from hayloft.tables.setup import ERASED, Setup


class Erased(Struct):
    children: list[str]
    """Every id that the erased children had."""
    finished: bool
    """If not, old copies of their rows are still in the file. They go as soon as there is room."""


async def erase(registry: Registry, children: Iterable[str], safety_copies: bool = False) -> Erased:
    """One commit and one wipe for all. An unknown id is passed over."""
    database = registry.database
    async with registry.alone():
        ids = {each for child in children for each in child_data.every_id(database, child)} - {ERASED}
        codes = {child: _tables_naming(database, child) for child in ids}
        known = {child for child in ids if codes[child] or child_data.knows(database, child)}
        known = {each for child in known for each in child_data.every_id(database, child)}
        if known:
            games = (_vacated(database, code, known) for code in set().union(*codes.values()))
            database.commit(chain(*games, child_data.erase(known), [wiping.owe(registry.clock.date())]))
        for table in registry.live:
            if _leave_teams(table.setup, known) + len(_vacate(table.setup, known)):
                table.announce()
        return Erased(sorted(known), await _clear_files(registry, safety_copies))


async def erase_everyone(registry: Registry, safety_copies: bool = False) -> Erased:
    """The end of a year. The games go too, and the word lists stay."""
    database = registry.database
    async with registry.alone():
        query = "SELECT id FROM children UNION SELECT child FROM appearances UNION SELECT alias FROM aliases"
        known = [child for (child,) in database.rows(query)]
        database.commit(
            [*child_data.erase_everyone(), *saved_games.delete_all(), wiping.owe(registry.clock.date())]
        )
        for table in registry.live:
            registry.forget(table.code)
        return Erased(known, await _clear_files(registry, safety_copies))


async def _clear_files(registry: Registry, safety_copies: bool) -> bool:
    """The other files go first, which makes room for the wipe."""
    live = registry.database.path
    backup.clear_drafts(live)
    with storage_errors():
        for copy in backup.safety_copies(live) if safety_copies else ():
            backup.delete_safety_copy(live, copy.name)
    return await wiping.finish(registry)


def _tables_naming(database: Database, child: str) -> set[str]:
    """By their text, so that a damaged table is found too."""
    mark = '"child":' + msgspec.json.encode(child).decode()
    return {code for (code,) in database.rows("SELECT code FROM tables WHERE instr(sheet, ?)", mark)}


def _vacated(database: Database, code: str, children: Collection[str]) -> Iterator[Write]:
    """A damaged table is deleted, as there is no other way to take a name out of it."""
    ((text,),) = database.rows("SELECT CAST(sheet AS BLOB) FROM tables WHERE code = ?", code)
    try:
        setup = msgspec.json.decode(text, type=Setup)
    except (msgspec.DecodeError, UnicodeError):
        yield from saved_games.deletion(database, code, keep_results=True)
        return
    _leave_teams(setup, children)
    for number in _vacate(setup, children):
        yield "DELETE FROM observations WHERE code = ? AND seat = ?", [code, number]
    yield saved.save_setup(code, setup)


def _leave_teams(setup: Setup, children: Collection[str]) -> int:
    """Gives how many have left."""
    theirs = [
        (seat.team, place)
        for seat in setup.seats
        if seat.team
        for place, member in enumerate(seat.team.members)
        if member.child in children
    ]
    for team, place in theirs:
        teams.leave(team, place)
    return len(theirs)


def _vacate(setup: Setup, children: Collection[str]) -> list[int]:
    """Their seats stay, as animals with no name, because the others' games rest on their moves."""
    theirs = [number for number, seat in enumerate(setup.seats) if seat.child in children]
    for number in theirs:
        setup.seats[number].name, setup.seats[number].child = "", ERASED
    return theirs
