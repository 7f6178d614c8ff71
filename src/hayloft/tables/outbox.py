"""Saving comes before telling.

A table changes in memory at once, but its writes and its messages both wait here. All that one turn
of the event loop wrote is committed together, and only then are the messages sent. Any other use of
the database commits the waiting writes first, so no caller has to.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from itertools import chain

from hayloft.storage.database import Database, StorageError, Write
from hayloft.tables.clock import Clock
from hayloft.tables.connection import Connection

RETRY_MS = 1000
"""After a commit has failed, the next waits this long. Bots would otherwise try again without end."""
QUIET_MS = 60_000
"""A fault is logged once in this time."""

log = logging.getLogger("hayloft")


class Outbox:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        undo: Callable[[str, StorageError], None],
        results: Callable[[str], Sequence[Write]],
    ) -> None:
        """`undo` is called for each table whose changes could not be saved. Nobody was told of them.

        `results` is called for each table inside the commit, after its writes. What it gives is saved too.
        """
        self._results = results
        self._database = database
        self._clock = clock
        self._undo = undo
        self._writes: list[Write] = []
        self._unsent: dict[str, list[tuple[Connection, bytes]]] = {}
        self._waiting: list[asyncio.Future[None]] = []
        self._pause = 0
        self._logged: dict[str, float] = {}
        self._hold = asyncio.Lock()
        self._flushing = False
        database.catch_up = self._catch_up

    def write(self, code: str, write: Write) -> None:
        if not self._writes:
            self._clock.after(self._pause, self._flush_unless_held)
        self._writes.append(write)
        if code not in self._unsent:
            self._unsent[code] = []

    def tell(self, code: str, connection: Connection, message: bytes) -> None:
        unsent = self._unsent.get(code)
        if unsent is None:
            connection.send(message)
        else:
            unsent.append((connection, message))

    async def saved(self, code: str) -> None:
        """Waits until the table is on disk as it now stands. Raises StorageError."""
        if code in self._unsent:
            self._waiting.append(asyncio.get_running_loop().create_future())
            await self._waiting[-1]

    async def all_saved(self) -> None:
        """Waits out any hold, then commits all that is waiting."""
        async with self._hold:
            self.flush()

    async def released(self) -> None:
        """Waits out any hold. Until its next await, the caller may use the database."""
        async with self._hold:
            pass

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        """While slow work has the file locked, the tables' writes and messages wait instead of failing."""
        async with self._hold:
            self.flush()
            try:
                yield
            finally:
                self.flush()

    def _flush_unless_held(self) -> StorageError | None:
        return None if self._hold.locked() else self.flush()

    def _catch_up(self, writing: bool) -> None:
        """While commits are failing, a reader gets what is on disk."""
        if writing:
            self._flush_unless_held()
        elif not self._pause and (error := self._flush_unless_held()):
            raise error  # the reader may hold a table that has now been loaded again, so it must stop

    def flush(self) -> StorageError | None:
        """Returns the error if the commit failed."""
        if self._flushing or not self._writes:
            return None
        writes, unsent, waiting = self._writes, self._unsent, self._waiting
        self._writes, self._unsent, self._waiting = [], {}, []
        self._flushing = True
        try:
            self._database.commit(chain(writes, chain.from_iterable(map(self._results, unsent))))
        except StorageError as error:
            self._fail(error, unsent, waiting)
            return error
        finally:
            self._flushing = False
        self._pause = 0
        for waiter in waiting:
            if not waiter.done():
                waiter.set_result(None)
        for messages in unsent.values():
            for connection, message in messages:
                connection.send(message)
        return None

    def _fail(self, error: StorageError, codes: Iterable[str], waiting: list[asyncio.Future[None]]) -> None:
        self._pause = RETRY_MS
        self._log(error)
        for waiter in waiting:
            if not waiter.done():
                waiter.set_exception(error)
        for code in codes:
            try:
                self._undo(code, error)
            except Exception:  # the other tables must still go back to what is on disk
                log.exception("Table %s could not be reloaded.", code)

    def _log(self, error: StorageError) -> None:
        now, said = self._clock.now(), str(error)
        if now >= self._logged.get(said, now):
            self._logged[said] = now + QUIET_MS
            log.error("%s The file is %s", said, self._database.path)
