"""The whole database as one file, and back. All of it is slow work. The house key is not in it."""

import sqlite3
import time
from contextlib import closing
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory

from hayloft.protocol import limits
from hayloft.protocol.refusal import Refusal
from hayloft.storage.connecting import open_file
from hayloft.storage.database import StorageError, migrate
from hayloft.storage.migrations import STEPS

DRAFT = "draft-"
"""Starts the name of a short-lived folder beside the database."""


def draft_folder(live: Path) -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix=DRAFT, dir=live.parent)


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
    return {
        (name, " ".join(str(sql).split())) for name, sql in db.execute("SELECT name, sql FROM sqlite_master")
    }


def _layout_at(version: int) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as db:
        for statement in chain(*STEPS[:version]):
            db.execute(statement)
        return _layout(db)


def swap(file: Path, live: Path, date: float) -> Path:
    """Returns the safety copy, which is a backup like any other."""
    day = time.strftime("%Y-%m-%d", time.localtime(date))
    names = (live.with_name(f"before-restore-{day}-{number}.sqlite3") for number in count(1))
    kept = next(name for name in names if not name.exists())
    draft = file.with_name("safety")
    snapshot(live, draft)
    draft.rename(kept)
    _copy(file, live)
    return kept
