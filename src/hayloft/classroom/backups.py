"""Making and restoring a backup while tables are in play."""

import shutil
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from hayloft.classroom import drafts
from hayloft.classroom.progress import recording
from hayloft.storage import backup
from hayloft.storage.database import FILE_NAME, storage_errors
from hayloft.tables.registry import Registry

Upload = Callable[[Callable[[bytes], object]], Awaitable[None]]
"""Hands a file, piece by piece, to the function that it is given."""


async def make(registry: Registry) -> tuple[drafts.Draft, str]:
    """The file, and what to save it as."""
    name = time.strftime("hayloft-%Y-%m-%d.sqlite3", time.localtime(registry.clock.date()))
    return await drafts.make(registry, backup.write), name


async def restore(registry: Registry, upload: Upload) -> Path:
    """Returns the safety copy of the data that the backup has replaced."""
    with storage_errors(), backup.draft_folder(registry.database.path) as folder:
        file = Path(folder, FILE_NAME)
        with file.open("wb") as sink:
            await upload(sink.write)
        return await _swap_in(registry, file)


async def restore_safety_copy(registry: Registry, name: str) -> Path:
    """As `restore`. The copy stays."""
    live = registry.database.path
    with storage_errors(), backup.draft_folder(live) as folder:
        file = Path(folder, FILE_NAME)
        await registry.clock.wait_for(shutil.copyfile, backup.safety_copy(live, name), file)
        return await _swap_in(registry, file)


async def _swap_in(registry: Registry, file: Path) -> Path:
    clock = registry.clock
    await clock.wait_for(backup.vet, file)
    await clock.wait_for(recording.read_old_games, file)
    async with registry.alone():
        with registry.database.held("a backup is being restored. Try again in a moment") as busy:
            registry.forget_all(busy)
            return await clock.wait_for(backup.swap, file, registry.database.path, clock.date())


def safety_copies(registry: Registry) -> list[backup.SafetyCopy]:
    with storage_errors():
        return backup.safety_copies(registry.database.path)


def delete_safety_copy(registry: Registry, name: str) -> None:
    with storage_errors():
        backup.delete_safety_copy(registry.database.path, name)
