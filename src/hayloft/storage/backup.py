"""The whole database as one file, and back. All of it is slow work. The house key is not in it."""

import shutil
import sqlite3
import time
from contextlib import closing
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory
from weakref import WeakSet

from msgspec import Struct

from hayloft.protocol import limits
from hayloft.protocol.refusal import Refusal
from hayloft.storage.connecting import open_file
from hayloft.storage.database import StorageError, migrate
from hayloft.storage.migrations import STEPS

DRAFT = "draft-"
"""Starts the name of a short-lived folder beside the database."""
SAFETY_COPY = "before-restore-"

_in_use: WeakSet[TemporaryDirectory[str]] = WeakSet()


class SafetyCopy(Struct):
    name: str
    made: float
    """Seconds since 1970."""
    bytes: int


def draft_folder(live: Path) -> TemporaryDirectory[str]:
    _in_use.add(folder := TemporaryDirectory(prefix=DRAFT, dir=live.parent, ignore_cleanup_errors=True))
    return folder


def clear_drafts(live: Path) -> None:
    """Removes what a killed backup, export or restore has left."""
    busy = {Path(folder.name).name for folder in _in_use}
    for folder in live.parent.glob(f"{DRAFT}*"):
        if folder.name not in busy:
            shutil.rmtree(folder, ignore_errors=True)


def safety_copies(live: Path) -> list[SafetyCopy]:
    """The newest first."""
    found = ((file.name, file.stat()) for file in live.parent.glob(f"{SAFETY_COPY}*.sqlite3"))
    copies = [SafetyCopy(name, about.st_mtime, about.st_size) for name, about in found]
    return sorted(copies, key=lambda copy: (copy.made, copy.name), reverse=True)


def safety_copy(live: Path, name: str) -> Path:
    if name not in (copy.name for copy in safety_copies(live)):
        raise Refusal("no_copy", "there is no such safety copy", 404)
    return live.with_name(name)


def delete_safety_copy(live: Path, name: str) -> None:
    file = safety_copy(live, name)
    for ending in ("-wal", "-shm", "-journal", ""):  # the first three, if another program has opened it
        file.with_name(name + ending).unlink(missing_ok=True)


def _copy(source: Path, target: Path) -> None:
    """In one transaction: the target gets all of the source, or stays as it was."""

    def give_up_if_locked(status: int, *_: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # or sqlite3 would retry for ever
            raise StorageError("another program has locked it. Close that program")

    with (
        closing(open_file(source)) as old,
        closing(open_file(target, patience=limits.RESTORE_LOCK_SECONDS)) as new,
    ):
        old.backup(new, progress=give_up_if_locked)


def snapshot(live: Path, file: Path) -> None:
    _copy(live, file)
    with closing(open_file(file)) as db:
        # One file with no log beside it, and no trace of what was deleted.
        db.executescript("PRAGMA journal_mode = DELETE; VACUUM")


def write(live: Path, file: Path) -> None:
    """A snapshot that a restore will accept, or a refusal."""
    snapshot(live, file)
    instead = "Close Hayloft and copy its data folder instead"
    if file.stat().st_size > limits.BACKUP_BYTES:
        said = f"a backup may hold at most {limits.BACKUP_BYTES:,} bytes, and this would hold more. {instead}"
        raise Refusal("backup_too_large", said, 409)
    try:
        vet(file)
    except Refusal as refusal:
        if refusal.code != "bad_backup":
            raise
        said = f"no restore would work: the database is damaged, or another program changed it. {instead}"
        raise Refusal("no_backup", said, 409) from refusal


def vet(file: Path) -> None:
    """Brings a sound backup up to this version, and refuses any other file."""
    try:
        with closing(open_file(file)) as db:
            db.execute("PRAGMA trusted_schema = OFF")
            # A copy of a live database asks for a write-ahead log, which a browser can open only this way.
            db.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE")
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
    with closing(open_file(file)) as db:
        migrate(db)


def _layout(db: sqlite3.Connection) -> set[tuple[str, str]]:
    """Without the statistics that a database browser may have left."""
    query = "SELECT name, sql FROM sqlite_master WHERE NOT (type = 'table' AND name GLOB 'sqlite_stat?')"
    return {(name, " ".join(str(sql).split())) for name, sql in db.execute(query)}


def _layout_at(version: int) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as db:
        for statement in chain(*STEPS[:version]):
            db.execute(statement)
        return _layout(db)


def swap(file: Path, live: Path, date: float) -> Path:
    """Returns the safety copy, which is a backup like any other."""
    day = time.strftime("%Y-%m-%d", time.localtime(date))
    names = (live.with_name(f"{SAFETY_COPY}{day}-{number}.sqlite3") for number in count(1))
    kept = next(name for name in names if not name.exists())
    draft = file.with_name("safety")
    snapshot(live, draft)
    draft.rename(kept)
    _copy(file, live)
    return kept
