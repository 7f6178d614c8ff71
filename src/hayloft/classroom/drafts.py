"""A large file that is made for one answer: a backup or an export."""

from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from hayloft.storage import backup
from hayloft.storage.database import storage_errors
from hayloft.tables.registry import Registry


class Draft:
    def __init__(self, live: Path) -> None:
        self._folder = backup.draft_folder(live)
        self.file = Path(self._folder.name, "file")
        self._opened: BinaryIO | None = None

    def read(self, most: int) -> bytes:
        """The next piece."""
        self._opened = self._opened or self.file.open("rb")
        return self._opened.read(most)

    def discard(self) -> None:
        if self._opened:
            self._opened.close()
        self._folder.cleanup()


async def make(registry: Registry, write: Callable[[Path, Path], None]) -> Draft:
    """`write` is slow work. It is given the database's file, and the file to write."""
    with storage_errors():
        draft = Draft(registry.database.path)
        try:
            await registry.read_aside(lambda live: write(live, draft.file))
        except BaseException:
            draft.discard()
            raise
    return draft
