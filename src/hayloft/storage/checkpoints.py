"""Moves the write-ahead log into the database as slow work, because waiting for the disk stalls play."""

import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing, suppress
from pathlib import Path

from hayloft.storage.connecting import open_file

EVERY_WRITES = 2000
LONGEST_LOG_PAGES = 16_000
"""Past this SQLite checkpoints during a commit, as it must when writes never pause."""

ONE_AT_A_TIME = threading.Lock()
"""SQLite refuses a checkpoint while another is running."""

Aside = Callable[[Callable[[], None]], Future[None]]
"""Starts slow work, as `Clock.aside` does."""


class Checkpoints:
    def __init__(self, path: Path, aside: Aside) -> None:
        self._path = path
        self._aside = aside
        self._writes = 0
        self._work: Future[None] | None = None

    def count(self, writes: int) -> None:
        self._writes += writes
        if self._writes >= EVERY_WRITES and (self._work is None or self._work.done()):
            self._writes = 0
            self._work = self._aside(self._run)

    def finish(self) -> None:
        if self._work:
            self._work.result()

    def _run(self) -> None:
        # If it fails, the log still holds everything, and the next commit meets and reports the same fault.
        with ONE_AT_A_TIME, suppress(sqlite3.Error), closing(open_file(self._path, create=False)) as db:
            db.execute("PRAGMA wal_checkpoint(PASSIVE)")
