"""The SQLite file."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from hayloft import games
from hayloft.engine.errors import BadOption, quoted
from hayloft.server.checkpoints import LONGEST_LOG_PAGES, Checkpoints
from hayloft.server.refusal import Refusal
from hayloft.server.schema import STEPS
from hayloft.server.sheet import Sheet

FILE_NAME = "hayloft.sqlite3"
OPENING_PATIENCE_SECONDS = 2

Write = tuple[str, Sequence[Any]]
"""A statement and its values."""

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


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._held = ""
        try:
            self._checkpoints = Checkpoints(self.path)
            folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(
                self.path, timeout=OPENING_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
            )
        except OSError as error:
            raise StorageError(error.strerror or str(error), self.path) from error
        except sqlite3.Error as error:
            raise StorageError(reason(error), self.path) from error
        try:
            self._migrate()
        except BaseException as error:
            self._db.close()
            if isinstance(error, sqlite3.Error):
                raise StorageError(reason(error), self.path) from error
            raise

    def _migrate(self) -> None:
        db = self._db
        self._inspect()
        db.execute("PRAGMA journal_mode = WAL")
        # A commit survives the death of the process. A power cut may lose the last few, never the file.
        db.execute("PRAGMA synchronous = NORMAL")
        with db:
            db.execute("BEGIN IMMEDIATE")
            for version, step in list(enumerate(STEPS, 1))[self._version() :]:
                for statement in step:
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {version}")
        # From here on, waiting for a lock would hold up every table.
        db.execute("PRAGMA busy_timeout = 50")
        db.execute(f"PRAGMA wal_autocheckpoint = {LONGEST_LOG_PAGES}")

    def _inspect(self) -> None:
        """Refuses a file that writing to could harm. Only reads."""
        version = self._version()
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

    def _version(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    def close(self) -> None:
        self._checkpoints.finish()
        self._db.close()

    @contextmanager
    def held(self, why: str) -> Iterator[StorageError]:
        """Meanwhile every use is refused with the error that this yields, so the file may be replaced."""
        self._check_free()
        self._held = why
        try:
            yield StorageError(why)
        finally:
            self._held = ""

    def _check_free(self) -> None:
        if self._held:
            raise StorageError(self._held)

    def commit(self, writes: Iterable[Write]) -> None:
        """All or nothing."""
        self._check_free()
        execute, before = self._db.execute, self._db.total_changes
        try:
            with self._db:
                execute("BEGIN IMMEDIATE")
                for statement, values in writes:
                    execute(statement, values)
        except (sqlite3.Error, UnicodeError, OverflowError) as error:
            raise StorageError(reason(error)) from error
        self._checkpoints.count(self._db.total_changes - before)

    def rows(self, query: str, *values: Any) -> list[Any]:
        self._check_free()
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise StorageError(reason(error)) from error

    def sheet(self, code: str) -> Sheet | None:
        for (text,) in self.rows("SELECT sheet FROM tables WHERE code = ?", code):
            try:
                return msgspec.json.decode(text, type=Sheet)
            except (msgspec.DecodeError, UnicodeError) as error:
                raise StorageError(f"table {code} is damaged ({error})") from error
        return None

    def moves(self, code: str) -> list[str]:
        rows = self.rows("SELECT number, move FROM moves WHERE code = ? ORDER BY number", code)
        for expected, (number, move) in enumerate(rows):
            # Past a gap, the next move would take a number that is in use, and fail every table's commit.
            if number != expected or not isinstance(move, str):
                raise StorageError(f"table {code} is damaged (move {expected} is missing)")
        return [move for _, move in rows]

    def updated(self, code: str) -> float:
        """When the table was made or last moved at, in seconds since 1970."""
        last = "SELECT at FROM moves WHERE code = ?1 ORDER BY number DESC LIMIT 1"
        return float(self.rows(f"SELECT coalesce(({last}), created) FROM tables WHERE code = ?1", code)[0][0])


def check_rules(code: str, sheet: Sheet) -> None:
    """Refuses a table whose moves might mean something else under this Hayloft's rules."""
    try:
        known = games.game_type(sheet.game).rules == sheet.rules
    except BadOption:
        known = False
    if not known:
        raise StorageError(
            f"table {code} follows rules {sheet.rules} of {quoted(sheet.game)}, which this Hayloft lacks"
        )


def add_table(code: str, sheet: Sheet, date: float) -> Write:
    return "INSERT INTO tables VALUES (?, ?, ?)", (code, date, msgspec.json.encode(sheet).decode())


def save_sheet(code: str, sheet: Sheet) -> Write:
    return "UPDATE tables SET sheet = ? WHERE code = ?", (msgspec.json.encode(sheet).decode(), code)


def add_move(code: str, number: int, move: str, date: float) -> Write:
    return "INSERT INTO moves VALUES (?, ?, ?, ?)", (code, number, move, date)


def add_observation(
    code: str, prompt: int, seat: int | None, kind: str, detail: str | None, ms: float | None, date: float
) -> Write:
    return "INSERT INTO observations VALUES (?, ?, ?, ?, ?, ?, ?)", (
        code,
        prompt,
        seat,
        kind,
        detail,
        ms,
        date,
    )
