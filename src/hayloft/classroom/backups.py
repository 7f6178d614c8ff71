"""Making and restoring a backup while tables are in play."""

import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NamedTuple

from hayloft.storage import backup
from hayloft.storage.database import FILE_NAME, storage_errors
from hayloft.tables.registry import Registry

Upload = Callable[[Callable[[bytes], object]], Awaitable[None]]
"""Hands a file, piece by piece, to the function that it is given."""


class Backup(NamedTuple):
    file: Path
    name: str
    """What to save it as."""
    discard: Callable[[], None]


async def make(registry: Registry) -> Backup:
    with storage_errors():
        folder = backup.draft_folder(registry.database.path)
        file = Path(folder.name, FILE_NAME)
        try:
            await registry.read_aside(lambda live: backup.snapshot(live, file))
        except BaseException:
            folder.cleanup()
            raise
    name = time.strftime("hayloft-%Y-%m-%d.sqlite3", time.localtime(registry.clock.date()))
    return Backup(file, name, folder.cleanup)


async def restore(registry: Registry, upload: Upload) -> Path:
    """Returns the safety copy of the data that the backup has replaced."""
    live, clock = registry.database.path, registry.clock
    with storage_errors(), backup.draft_folder(live) as folder:
        file = Path(folder, FILE_NAME)
        with file.open("wb") as sink:
            await upload(sink.write)
        await clock.wait_for(backup.vet, file)
        with registry.database.held("a backup is being restored. Try again in a moment") as busy:
            registry.forget_all(busy)
            return await clock.wait_for(backup.swap, file, live, clock.date())
