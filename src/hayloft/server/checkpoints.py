"""Moves the write-ahead log into the database on a thread, as waiting for the disk stalls every table."""

import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path

EVERY_WRITES = 2000
LONGEST_LOG_PAGES = 16_000
"""Past this SQLite checkpoints during a commit, as it must when writes never pause."""

ONE_AT_A_TIME = threading.Lock()
"""SQLite refuses a checkpoint while another is running."""


class Checkpoints:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._writes = 0
        self._thread: threading.Thread | None = None

    def count(self, writes: int) -> None:
        self._writes += writes
        if self._writes >= EVERY_WRITES and not (self._thread and self._thread.is_alive()):
            self._writes = 0
            self._thread = threading.Thread(target=self._run, daemon=True)
            self._thread.start()

    def finish(self) -> None:
        if self._thread:
            self._thread.join()

    def _run(self) -> None:
        # If it fails, the log still holds everything, and the next commit meets and reports the same fault.
        address = f"{self._path.resolve().as_uri()}?mode=rw"
        with ONE_AT_A_TIME, suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as db:
            db.execute("PRAGMA wal_checkpoint(PASSIVE)")
