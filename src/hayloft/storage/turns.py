"""Who may use the database's file: many slow readers together, or one job that rewrites it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Turns:
    def __init__(self) -> None:
        self._door = asyncio.Lock()
        self._readers: set[asyncio.Future[None]] = set()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[None]:
        async with self._door:
            self._readers.add(done := asyncio.get_running_loop().create_future())
        try:
            yield
        finally:
            self._readers.remove(done)
            done.set_result(None)

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        """Waits for the readers who have begun. Those who come later wait for this."""
        async with self._door:
            if self._readers:
                await asyncio.wait(self._readers)
            yield
