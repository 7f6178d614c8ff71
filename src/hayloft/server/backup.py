"""The whole database as one file, and back. The house key is not in it."""

import asyncio
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Route

from hayloft.server import limits
from hayloft.server.refusal import Refusal
from hayloft.server.schema import STEPS
from hayloft.server.store import FILE_NAME, StorageError, Store, reason
from hayloft.server.web import answer, hall_of, read_body

DRAFT = "draft-"
"""Starts the name of a short-lived folder beside the database."""


async def backup(request: Request) -> Response:
    hall = hall_of(request)
    hall.journal.flush()
    with _storage():
        folder = TemporaryDirectory(prefix=DRAFT, dir=hall.store.path.parent)
        file = Path(folder.name, FILE_NAME)
        try:
            await asyncio.to_thread(_snapshot, hall.store.path, file)
        except BaseException:
            folder.cleanup()
            raise
    name = time.strftime("hayloft-%Y-%m-%d.sqlite3", time.localtime(hall.clock.date()))
    headers = {"cache-control": "no-store"}
    return FileResponse(file, 200, headers, "application/vnd.sqlite3", BackgroundTask(folder.cleanup), name)


async def restore(request: Request) -> Response:
    hall = hall_of(request)
    live = hall.store.path
    with _storage(), TemporaryDirectory(prefix=DRAFT, dir=live.parent) as folder:
        file = Path(folder, FILE_NAME)
        with file.open("wb") as sink:
            await read_body(request, sink.write, limits.BACKUP_BYTES, limits.UPLOAD_SECONDS)
        await asyncio.to_thread(_vet, file)
        hall.journal.flush()
        with hall.store.held("a backup is being restored. Try again in a moment") as busy:
            hall.forget_all(busy)
            kept = await asyncio.to_thread(_swap, file, live, hall.clock.date())
    return answer({"kept": str(kept)})


@contextmanager
def _storage() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StorageError(reason(error)) from error
    except OSError as error:
        raise StorageError(error.strerror or str(error)) from error


def _copy(source: Path, target: Path) -> None:
    """In one transaction: the target gets all of the source, or stays as it was."""

    def give_up_if_locked(status: int, *_: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # or sqlite3 would retry for ever
            raise StorageError("another program has locked it. Close that program")

    with (
        closing(sqlite3.connect(source)) as old,
        closing(sqlite3.connect(target, limits.RESTORE_LOCK_SECONDS)) as new,
    ):
        old.backup(new, progress=give_up_if_locked)


def _snapshot(live: Path, file: Path) -> None:
    _copy(live, file)
    with closing(sqlite3.connect(file)) as db:
        # One file with no log beside it, and no trace of what was deleted.
        db.executescript("PRAGMA journal_mode = DELETE; VACUUM")


def _vet(file: Path) -> None:
    """Brings a sound backup up to this version, and refuses any other file."""
    try:
        with closing(sqlite3.connect(file)) as db:
            db.execute("PRAGMA trusted_schema = OFF")
            ((version,),) = db.execute("PRAGMA user_version")
            layout = _layout(db)
            if version > len(STEPS) and {"tables", "moves"} <= {name for name, _ in layout}:
                raise Refusal("newer_backup", "a newer Hayloft made this backup. Update Hayloft")
            # Compared before migrating, so that no trigger of a stranger's ever runs.
            if not 0 < version <= len(STEPS) or layout != _layout_at(version):
                raise Refusal("bad_backup", "the file is not a Hayloft backup")
            if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                raise Refusal("bad_backup", "the backup is damaged")
    except (sqlite3.Error, UnicodeError) as error:
        raise Refusal("bad_backup", "the file is damaged, or is not a Hayloft backup") from error
    Store(file.parent).close()


def _layout(db: sqlite3.Connection) -> set[tuple[str, str]]:
    return {
        (name, " ".join(str(sql).split())) for name, sql in db.execute("SELECT name, sql FROM sqlite_master")
    }


def _layout_at(version: int) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as db:
        for statement in chain(*STEPS[:version]):
            db.execute(statement)
        return _layout(db)


def _swap(file: Path, live: Path, date: float) -> Path:
    """Returns the safety copy, which is a backup like any other."""
    day = time.strftime("%Y-%m-%d", time.localtime(date))
    names = (live.with_name(f"before-restore-{day}-{number}.sqlite3") for number in count(1))
    kept = next(name for name in names if not name.exists())
    draft = file.with_name("safety")
    _snapshot(live, draft)
    draft.rename(kept)
    _copy(file, live)
    return kept


ROUTES: list[BaseRoute] = [
    Route("/api/house/backup", backup),
    Route("/api/house/restore", restore, methods=["POST"]),
]
