"""Deleted lists, and the photos and recordings that no list uses, until they are removed for good."""

from collections.abc import Collection, Iterator
from itertools import chain
from math import inf
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct, structs

from hayloft.classroom import media, wiping
from hayloft.protocol import limits
from hayloft.storage.database import Rows, Write, connected, rows_of
from hayloft.tables import saved
from hayloft.tables.registry import Registry
from hayloft.tables.setup import Setup

KEPT_SECONDS = limits.TRASH_DAYS * 86_400


class DeletedList(Struct):
    id: str
    name: str
    words: int
    until: float
    """When it goes by itself, in seconds since 1970."""


class Trash(Struct):
    lists: list[DeletedList]
    """The last deleted first."""
    media: int
    """How many photos and recordings would go if the trash were emptied."""
    spared: int
    """How many more would, but for an unfinished game or an open practice."""
    wiping: bool
    """Something that was erased or removed is still in the file, and waits for room on the disk."""


class _Plan(NamedTuple):
    lists: set[str]
    media: set[str]
    spared: set[str]
    released: set[str]
    """The media that the `lists` hold."""
    games: list[str]
    """The codes of the finished games whose decks name any of the `media`."""


def look(path: Path, date: float, in_use: Collection[str]) -> Trash:
    """`in_use` are the media of open practices. Slow."""
    query = """SELECT id, coalesce(json_extract(sound, '$.name'), id),
            coalesce(json_array_length(sound, '$.entries'), 0), max(deleted, ?) + ?
        FROM (SELECT *, iif(json_valid(content), content, '{}') AS sound FROM lists)
        WHERE deleted IS NOT NULL ORDER BY deleted DESC"""
    with connected(path) as db:
        db.execute("BEGIN")
        rows = rows_of(db)
        plan = _plan(rows, date, inf, in_use)
        lists = [DeletedList(*row) for row in rows(query, _upgraded(rows), KEPT_SECONDS)]
        return Trash(lists, len(plan.media), len(plan.spared), wiping.owed(rows))


def any_due(path: Path, date: float, in_use: Collection[str]) -> bool:
    """Slow."""
    with connected(path) as db:
        plan = _plan(rows_of(db), date, date - KEPT_SECONDS, in_use)
    return bool(plan.lists or plan.media)


async def empty(registry: Registry, in_use: Collection[str], only_due: bool = False) -> None:
    database, date = registry.database, registry.clock.date()
    async with registry.alone():
        plan = _plan(database.rows, date, date - KEPT_SECONDS if only_due else inf, in_use)
        if plan.lists or plan.media or plan.spared:
            database.commit(chain(_removal(database.rows, plan), [wiping.owe(date)]))
        for table in registry.live:
            _strip(table.setup, plan.media)
        await wiping.finish(registry)


def _upgraded(rows: Rows) -> float:
    """No day before this counts, because an older Hayloft never said that the trash empties itself."""
    return float(rows("SELECT coalesce(max(at), 0) FROM upkeep WHERE name = 'upgraded'")[0][0])


def _plan(rows: Rows, date: float, before: float, in_use: Collection[str]) -> _Plan:
    """What goes, if all goes that was deleted or dropped `before` a date."""
    upgraded, plan = _upgraded(rows), _Plan(set(), set(), set(), set(), [])
    loose = {media_id for (media_id,) in rows("SELECT id FROM media")}
    for list_id, content, deleted in rows("SELECT id, CAST(content AS BLOB), deleted FROM lists"):
        held = media.named_in(content.decode(errors="replace"))
        if deleted is not None and max(deleted, upgraded) <= before:
            plan.lists.add(list_id)
            plan.released.update(held)
        else:
            loose -= held
    dropped = dict(rows("SELECT id, at FROM dropped_media"))
    for media_id in loose:
        if media_id in plan.released:
            due = True
        elif media_id in dropped:
            due = dropped[media_id] <= before
        else:  # no list has held it yet, but an unsaved draft may name it
            ((created,),) = rows("SELECT created FROM media WHERE id = ?", media_id)
            due = max(created, upgraded) <= date - KEPT_SECONDS
        if due:
            plan.media.add(media_id)
    if plan.media:
        plan.spared.update(plan.media.intersection(in_use))
        query = """SELECT code, json_extract(sheet, '$.stage'), json_extract(sheet, '$.deck') FROM tables
            WHERE instr(sheet, '"media:') AND json_valid(sheet)"""
        for code, stage, deck in rows(query):
            if named := media.named_in(deck or "") & plan.media:
                if stage == "over":
                    plan.games.append(code)
                else:
                    plan.spared.update(named)
        plan.media.difference_update(plan.spared)
    return plan


def _removal(rows: Rows, plan: _Plan) -> Iterator[Write]:
    for list_id in plan.lists:
        yield "DELETE FROM lists WHERE id = ?", [list_id]
    for media_id in plan.spared:  # dated so that it goes as soon as it is free
        yield "INSERT OR REPLACE INTO dropped_media VALUES (?, 0)", [media_id]
    for media_id in plan.media:
        yield "DELETE FROM media WHERE id = ?", [media_id]
        yield "DELETE FROM dropped_media WHERE id = ?", [media_id]
    for code in plan.games:
        try:
            setup = msgspec.json.decode(
                rows("SELECT sheet FROM tables WHERE code = ?", code)[0][0], type=Setup
            )
        except msgspec.DecodeError:
            continue
        _strip(setup, plan.media)
        yield saved.save_setup(code, setup)


def _strip(setup: Setup, gone: Collection[str]) -> None:
    """A past game then shows the word alone."""

    def kept(reference: str) -> str:
        return "" if reference.removeprefix(media.PREFIX) in gone else reference

    if setup.deck:
        words = [structs.replace(w, picture=kept(w.picture), voice=kept(w.voice)) for w in setup.deck.words]
        setup.deck = structs.replace(setup.deck, words=words)
