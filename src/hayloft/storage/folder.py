"""The data folder: one server at a time, and the port that bookmarks point to."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import Self

from filelock import FileLock, Timeout

from hayloft.engine.errors import HayloftError


class DataFolder:
    """Makes the folder if need be. Raises HayloftError if it cannot be written to."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._writing():
            self.path = path.expanduser().absolute()
            if self.path.is_file():
                raise OSError("it is a file")
            self.path.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=self.path).close()
            self._lock = FileLock(self.path / "lock", timeout=0.2)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._lock.release()

    def claim(self) -> bool:
        """Hold the folder until the `with` block ends. False if another server holds it."""
        with self._writing():
            try:
                self._lock.acquire()
            except Timeout:
                return False
            (self.path / "address").unlink(missing_ok=True)
        return True

    @property
    def port(self) -> int | None:
        """The port that Hayloft last chose for itself, if the note of it is sound."""
        text = self._read("port")
        return int(text) if text.isdecimal() and len(text) <= 5 and 0 < int(text) < 65536 else None

    @property
    def address(self) -> str:
        """Where the server that holds the folder listens; empty until it does."""
        return self._read("address")

    def remember(self, address: str, port: int | None) -> None:
        """Note this server's address and, unless it is None, the port for next time."""
        with self._writing():
            (self.path / "address").write_text(f"{address}\n", "ascii")
            if port is not None:
                (self.path / "port").write_text(f"{port}\n", "ascii")

    def _read(self, name: str) -> str:
        try:
            return (self.path / name).read_text("ascii").strip()
        except (OSError, UnicodeError):
            return ""

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except (OSError, RuntimeError) as error:  # RuntimeError: an unknown ~user
            cause = getattr(error, "strerror", None) or error
            raise HayloftError(
                f"cannot use the data folder {self.path}: {cause}. Choose another with --data-dir."
            ) from error
