"""Listing and deleting the saved games."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec import Struct

from hayloft.protocol.messages import Summary
from hayloft.protocol.refusal import Refusal
from hayloft.storage.database import Database, StorageError, Write
from hayloft.tables import saved
from hayloft.tables.registry import Registry
from hayloft.tables.setup import Setup, fingerprint

PAGE = 20
_PARTS = ("observations", "moves", "tables")


class GamesPage(Struct):
    games: list[Summary]
    damaged: list[str]
    """The codes of tables that cannot be read, so that they can be deleted."""
    page: int
    pages: int
    rounds: dict[str, int]
    """By code: how many answers in the children's reports come from that game."""


def _summary(database: Database, code: str, setup: Setup) -> Summary:
    seats = [seat.shown() for seat in setup.seats]
    shared = any(seat.holder not in (None, setup.host) for seat in setup.seats)
    return Summary(code, setup.game, setup.stage, seats, saved.updated(database, code), setup.next, shared)


def page(database: Database, number: int) -> GamesPage:
    """The newest first. A number past the end gives the last page."""
    pages = max(1, -(-database.rows("SELECT count(*) FROM tables")[0][0] // PAGE))
    found = GamesPage([], [], min(number, pages - 1), pages, {})
    query = "SELECT code FROM tables ORDER BY rowid DESC LIMIT ? OFFSET ?"
    for (code,) in database.rows(query, PAGE, found.page * PAGE):
        ((found.rounds[code],),) = database.rows("SELECT count(given) FROM rounds WHERE sitting = ?", code)
        try:
            if setup := saved.load_setup(database, code):
                found.games.append(_summary(database, code, setup))
        except StorageError:
            found.damaged.append(code)
    return found


def known_to(database: Database, tokens: Mapping[str, str]) -> list[Summary]:
    """The tables that a device has `tokens` for, by code. One that is damaged does not hide the rest."""
    found = []
    for code, token in tokens.items():
        with suppress(StorageError):
            setup = saved.load_setup(database, code)
            if setup and setup.knows(fingerprint(token)):
                found.append(_summary(database, code, setup))
    return found


def knows(database: Database, code: str, token: str) -> bool:
    return bool(known_to(database, {code: token}))


def delete(registry: Registry, code: str, keep_results: bool = False) -> None:
    if not registry.database.rows("SELECT 1 FROM tables WHERE code = ?", code):
        raise Refusal("no_table", "there is no such table", 404)
    registry.database.commit(deletion(registry.database, code, keep_results))
    registry.forget(code)


def deletion(database: Database, code: str, keep_results: bool) -> list[Write]:
    writes: list[Write] = [(f"DELETE FROM {part} WHERE code = ?", [code]) for part in _PARTS]
    if not keep_results:
        return [("DELETE FROM rounds WHERE sitting = ?", [code]), *writes]
    # A later table may get the same code, so the results take a longer name.
    ((name,),) = database.rows("SELECT code || ' ' || created FROM tables WHERE code = ?", code)
    named = """UPDATE OR REPLACE appearances SET place = ?2
        WHERE place = ?1 AND child IN (SELECT child FROM rounds WHERE sitting = ?1)"""
    return [
        (named, [code, name]),
        ("UPDATE rounds SET sitting = ?2 WHERE sitting = ?1", [code, name]),
        *writes,
    ]


def delete_all() -> list[Write]:
    """Leaves the results alone."""
    return [(f"DELETE FROM {part}", []) for part in _PARTS]
