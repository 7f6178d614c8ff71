"""Saving comes before telling.

A table changes in memory at once, but its writes and its messages both wait here. All that one turn
of the event loop wrote is committed together, and only then are the messages sent.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from hayloft.server.clock import Clock
from hayloft.server.link import Link
from hayloft.server.store import StorageError, Store, Write

RETRY_MS = 1000
"""After a commit has failed, the next waits this long. Bots would otherwise try again without end."""
QUIET_MS = 60_000
"""A fault is logged once in this time."""

log = logging.getLogger("hayloft")


class Journal:
    def __init__(self, store: Store, clock: Clock, undo: Callable[[str, StorageError], None]) -> None:
        """`undo` is called for each table whose changes could not be saved. Nobody was told of them."""
        self._store = store
        self._clock = clock
        self._undo = undo
        self._writes: list[Write] = []
        self._unsent: dict[str, list[tuple[Link, bytes]]] = {}
        self._waiting: list[asyncio.Future[None]] = []
        self._pause = 0
        self._logged: dict[str, float] = {}
        self._hold = asyncio.Lock()

    def write(self, code: str, write: Write) -> None:
        if not self._writes:
            self._clock.after(self._pause, self._flush_unless_held)
        self._writes.append(write)
        if code not in self._unsent:
            self._unsent[code] = []

    def tell(self, code: str, link: Link, message: bytes) -> None:
        unsent = self._unsent.get(code)
        if unsent is None:
            link.send(message)
        else:
            unsent.append((link, message))

    async def saved(self, code: str) -> None:
        """Waits until the table is on disk as it now stands. Raises StorageError."""
        if code in self._unsent:
            self._waiting.append(asyncio.get_running_loop().create_future())
            await self._waiting[-1]

    async def all_saved(self) -> None:
        """Waits out any hold, then commits all that is waiting."""
        async with self._hold:
            self.flush()

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        """While a thread has the file locked, the tables' writes and messages wait instead of failing."""
        async with self._hold:
            self.flush()
            try:
                yield
            finally:
                self.flush()

    def _flush_unless_held(self) -> None:
        if not self._hold.locked():
            self.flush()

    def flush(self) -> None:
        writes, unsent, waiting = self._writes, self._unsent, self._waiting
        if not writes:
            return
        self._writes, self._unsent, self._waiting = [], {}, []
        try:
            self._store.commit(writes)
        except StorageError as error:
            self._pause = RETRY_MS
            self._log(error)
            for waiter in waiting:
                if not waiter.done():
                    waiter.set_exception(error)
            for code in unsent:
                try:
                    self._undo(code, error)
                except Exception:  # the other tables must still go back to what is on disk
                    log.exception("Table %s could not be reloaded.", code)
            return
        self._pause = 0
        for waiter in waiting:
            if not waiter.done():
                waiter.set_result(None)
        for messages in unsent.values():
            for link, message in messages:
                link.send(message)

    def _log(self, error: StorageError) -> None:
        now, said = self._clock.now(), str(error)
        if now >= self._logged.get(said, now):
            self._logged[said] = now + QUIET_MS
            log.error("%s The file is %s", said, self._store.path)
