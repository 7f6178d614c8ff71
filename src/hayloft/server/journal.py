"""Saving comes before telling.

A table changes in memory at once, but its writes and its messages both wait here. All that one turn
of the event loop wrote is committed together, and only then are the messages sent.
"""

import asyncio
from collections.abc import Callable

from hayloft.server.clock import Clock
from hayloft.server.link import Link
from hayloft.server.store import StorageError, Store, Write


class Journal:
    def __init__(self, store: Store, clock: Clock, undo: Callable[[str, StorageError], None]) -> None:
        """`undo` is called for each table whose changes could not be saved. Nobody was told of them."""
        self._store = store
        self._clock = clock
        self._undo = undo
        self._writes: list[Write] = []
        self._unsent: dict[str, list[tuple[Link, bytes]]] = {}
        self._waiting: list[asyncio.Future[None]] = []

    def write(self, code: str, write: Write) -> None:
        if not self._writes:
            self._clock.after(0, self.flush)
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

    def flush(self) -> None:
        writes, unsent, waiting = self._writes, self._unsent, self._waiting
        if not writes:
            return
        self._writes, self._unsent, self._waiting = [], {}, []
        try:
            self._store.commit(writes)
        except StorageError as error:
            for waiter in waiting:
                if not waiter.done():
                    waiter.set_exception(error)
            for code in unsent:
                self._undo(code, error)
            return
        for waiter in waiting:
            if not waiter.done():
                waiter.set_result(None)
        for messages in unsent.values():
            for link, message in messages:
                link.send(message)
