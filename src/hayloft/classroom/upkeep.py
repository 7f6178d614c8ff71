"""The chores that Hayloft does by itself: it empties the trash, and finishes what a fault broke off."""

import asyncio
from contextlib import suppress

from hayloft.classroom import trash, wiping
from hayloft.classroom.open_practices import Practices
from hayloft.classroom.progress import recording
from hayloft.storage import backup
from hayloft.storage.database import StorageError
from hayloft.tables.registry import Registry

LOOK_MS = 2000
TRASH_SECONDS = 3600
REST = 20
"""The tables wait for a wipe. So the pause after a failed one is this many times as long as it took."""


class Upkeep:
    def __init__(self, registry: Registry, practices: Practices) -> None:
        self._registry, self._practices = registry, practices
        self._trash_at = self._wipe_at = 0.0
        """The dates before which each is not tried."""
        self._started = False
        self._task: asyncio.Task[None] | None = None
        backup.clear_drafts(registry.database.path)
        recording.read_old_games(registry.database.path)

    async def attend(self) -> None:
        """Called before each request, so that a host that was closed or asleep catches up at once."""
        if not self._started:
            self._started = True
            self._registry.clock.after(LOOK_MS, self._look)
        if self._registry.clock.date() >= self._trash_at:
            await self._chores()

    def _look(self) -> None:
        if not self._registry.database.closed:
            self._registry.clock.after(LOOK_MS, self._look)
            if self._task is None or self._task.done():
                self._task = asyncio.create_task(self._chores())

    async def _chores(self) -> None:
        registry, date = self._registry, self._registry.clock.date()
        with suppress(StorageError):
            if date >= self._trash_at:
                self._trash_at = date + TRASH_SECONDS
                in_use = self._practices.media()
                if await registry.read_aside(lambda path: trash.any_due(path, date, in_use)):
                    await trash.empty(registry, in_use, only_due=True)
            await registry.outbox.released()
            if date >= self._wipe_at and wiping.owed(registry.database.rows):
                async with registry.alone():
                    began = registry.clock.date()
                    if not await wiping.finish(registry):
                        self._wipe_at = began + (registry.clock.date() - began) * REST
