"""The SQLite file."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from hayloft.protocol.refusal import Refusal
from hayloft.storage.checkpoints import LONGEST_LOG_PAGES, ONE_AT_A_TIME, Aside, Checkpoints
from hayloft.storage.connecting import open_file
from hayloft.storage.migrations import STEPS

FILE_NAME = "hayloft.sqlite3"
OPENING_PATIENCE_SECONDS = 2
SLOW_WORK_PATIENCE_SECONDS = 20
WIPE_PATIENCE_SECONDS = 2
"""Short, because the tables wait meanwhile, and it is tried again."""

Write = tuple[str, Sequence[Any]]
"""A statement and its values."""
Rows = Callable[..., list[Any]]
"""Runs a query with its values, as `Database.rows` does."""

_REASONS = {
    sqlite3.SQLITE_FULL: "the disk is full. Free some space, and play goes on",
    sqlite3.SQLITE_BUSY: "another program has locked it. Close that program",
    sqlite3.SQLITE_READONLY: "it may not be written to. Check its permissions",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened. Check the folder's permissions",
    sqlite3.SQLITE_IOERR: "the disk refused to read or write, and may be full",
    sqlite3.SQLITE_CORRUPT: "it is damaged. Restore a backup, or move it away to start afresh",
    sqlite3.SQLITE_NOTADB: "it is damaged or no database. Restore a backup, or move it away to start afresh",
}


class StorageError(Refusal):
    def __init__(self, reason: str, path: Path | None = None) -> None:
        """Devices are not told the `path`."""
        super().__init__("storage", f"Hayloft cannot use {path or 'its database'}: {reason}.", 503)


def reason(error: Exception) -> str:
    return _REASONS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, str(error))


@contextmanager
def storage_errors() -> Iterator[None]:
    """Turns a failure of SQLite or of the disk into a StorageError."""
    try:
        yield
    except sqlite3.Error as error:
        raise StorageError(reason(error)) from error
    except OSError as error:
        raise StorageError(error.strerror or str(error)) from error


@contextmanager
def connected(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection of its own, for slow work."""
    with storage_errors(), closing(open_file(path, patience=SLOW_WORK_PATIENCE_SECONDS)) as db:
        yield db


def rows_of(db: sqlite3.Connection) -> Rows:
    return lambda query, *values: db.execute(query, values).fetchall()


def wipe(path: Path) -> None:
    """Removes the older copies of rows, which linger in free pages and in the write-ahead log. Slow."""
    with ONE_AT_A_TIME, connected(path) as db:
        db.execute("PRAGMA secure_delete = ON")
        db.execute(f"PRAGMA busy_timeout = {WIPE_PATIENCE_SECONDS * 1000}")
        try:
            db.execute("VACUUM")
        finally:  # on a full disk, this gives back the room that the failed copy took
            ((blocked, _, _),) = db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if blocked:
            raise StorageError("another program is reading it. Close that program")


def migrate(db: sqlite3.Connection) -> None:
    """Brings a database up to this version, all or nothing."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        for version, step in list(enumerate(STEPS, 1))[_version(db) :]:
            for statement in step:
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {version}")


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


class Database:
    def __init__(self, folder: Path, aside: Aside | None = None, *, on_disk: bool = True) -> None:
        """`aside` runs the checkpoints. Without it, SQLite runs them during a commit.

        A file that is not `on_disk` has no write-ahead log. Its host saves it between two commits.
        """
        self.path = folder / FILE_NAME
        self.catch_up: Callable[[bool], None] = lambda writing: None
        """Runs before each use. The outbox commits here what it still holds, so nobody reads old rows."""
        self.closed = False
        self._held = ""
        self._checkpoints = Checkpoints(self.path, aside) if aside and on_disk else None
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = open_file(self.path, patience=OPENING_PATIENCE_SECONDS)
        except OSError as error:
            raise StorageError(error.strerror or str(error), self.path) from error
        except sqlite3.Error as error:
            raise StorageError(reason(error), self.path) from error
        try:
            self._prepare(on_disk)
        except BaseException as error:
            self._db.close()
            if isinstance(error, sqlite3.Error):
                raise StorageError(reason(error), self.path) from error
            raise

    def _prepare(self, on_disk: bool) -> None:
        db = self._db
        self._inspect()
        db.execute(f"PRAGMA journal_mode = {'WAL' if on_disk else 'MEMORY'}")
        # A commit survives the death of the process. A power cut may lose the last few, never the file.
        db.execute("PRAGMA synchronous = NORMAL")
        migrate(db)
        # From here on, waiting for a lock would hold up every table.
        db.execute("PRAGMA busy_timeout = 50")
        db.execute(f"PRAGMA wal_autocheckpoint = {LONGEST_LOG_PAGES}")

    def _inspect(self) -> None:
        """Refuses a file that writing to could harm. Only reads."""
        version = _version(self._db)
        names = {name for (name,) in self._db.execute("SELECT name FROM sqlite_master")}
        ours = version > 0 and {"tables", "moves"} <= names
        if not ours and (version or names):
            raise StorageError(
                "it is another program's database. Move it away, or use another folder", self.path
            )
        if version > len(STEPS):
            raise StorageError("a newer Hayloft wrote it. Update Hayloft", self.path)
        if self._db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise StorageError(_REASONS[sqlite3.SQLITE_CORRUPT], self.path)

    def close(self) -> None:
        self.closed = True
        if self._checkpoints:
            self._checkpoints.finish()
        self._db.close()

    @contextmanager
    def held(self, why: str) -> Iterator[StorageError]:
        """Meanwhile every use is refused with the error that this yields, so the file may be replaced."""
        self._get_ready()
        self._held = why
        try:
            yield StorageError(why)
        finally:
            self._held = ""

    def _get_ready(self, writing: bool = True) -> None:
        if self._held:
            raise StorageError(self._held)
        self.catch_up(writing)

    def commit(self, writes: Iterable[Write]) -> None:
        """All or nothing."""
        self._get_ready()
        execute, before = self._db.execute, self._db.total_changes
        try:
            with self._db:
                execute("BEGIN IMMEDIATE")
                for statement, values in writes:
                    execute(statement, values)
        except (sqlite3.Error, UnicodeError, OverflowError) as error:
            raise StorageError(reason(error)) from error
        if self._checkpoints:
            self._checkpoints.count(self._db.total_changes - before)

    def rows(self, query: str, *values: Any) -> list[Any]:
        self._get_ready(writing=False)
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise StorageError(reason(error)) from error
