"""The site's host: the same routes and tables, in a worker of the device's own browser.

It has no threads and no network, and the data folder is in memory. The worker (`web/src/client/site/`)
saves that folder, and holds back everything that is sent until it has done so.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import Future
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from starlette.types import Message

from hayloft.server.api import create_api
from hayloft.storage.database import Database
from hayloft.tables.clock import Clock, Result
from hayloft.tables.connection import Connection
from hayloft.tables.registry import Registry


class SiteClock(Clock):
    def __init__(self, saved: Callable[[], Awaitable[object]]) -> None:
        """`saved` waits until all that has been written is stored, and all that has been sent has left."""
        self._saved = saved
        self._tasks: set[asyncio.Task[None]] = set()

    def aside(self, work: Callable[[], Result]) -> Future[Result]:
        """The work holds up the one thread, so the move before it goes out first."""
        result: Future[Result] = Future()

        async def run() -> None:
            await self._saved()
            if result.set_running_or_notify_cancel():
                try:
                    result.set_result(work())
                except Exception as error:
                    result.set_exception(error)

        task = asyncio.get_running_loop().create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return result


class _Gate:
    """Takes the place of the house key. The page sends a key once a grown-up has passed its gate."""

    def fits(self, offered: str) -> bool:
        return bool(offered)

    def pass_for(self, code: str) -> str:
        """No other device can come, so nobody guesses."""
        return "none"


class Socket:
    """A page's connection to one table."""

    def __init__(
        self, registry: Registry, code: str, send: Callable[[str], None], closed: Callable[[int], None]
    ) -> None:
        self._registry, self._code, self._closed = registry, code, closed
        self._open = True
        self._connection = Connection(registry.clock, lambda text: send(text.decode()), self._turn_away)
        registry.enter(self._connection)

    def receive(self, text: str) -> None:
        if self._open:
            self._registry.hear(self._code, self._connection, text)

    def close(self) -> None:
        self._open = False
        self._registry.leave(self._connection)

    def _turn_away(self, code: int) -> None:
        if self._open:
            self._open = False
            self._registry.clock.after(0, self.close)
            self._closed(code)


class Site:
    def __init__(
        self,
        folder: str,
        saved: Callable[[], Awaitable[object]],
        seed: int | None = None,
        pace: float = 1,
        patience: float = 1,
    ) -> None:
        """Raises HayloftError if the database cannot be used. The rest is as in `create_app`."""
        database = Database(Path(folder), on_disk=False)
        self.app = create_api(database, SiteClock(saved), seed=seed, pace=pace, patience=patience)
        self.app.state.key = _Gate()

    def connect(self, code: str, send: Callable[[str], None], closed: Callable[[int], None]) -> Socket:
        return Socket(self.app.state.registry, code, send, closed)

    async def request(
        self,
        method: str,
        target: str,
        headers: Iterable[tuple[str, str]],
        read: Callable[[], Awaitable[Any]],
        write: Callable[[bytes], None],
    ) -> tuple[int, list[tuple[str, str]]]:
        """Returns the answer's status and headers, and gives its body to `write` piece by piece.

        `read` gives the next piece of the request's body, and an empty one at its end.
        """
        path, _, query = target.partition("?")
        scope = {
            "type": "http",
            "asgi": {"version": "3.0", "spec_version": "2.4"},
            "method": method,
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [(name.lower().encode(), value.encode()) for name, value in headers],
            "server": ("localhost", 80),
        }
        start: Message = {}
        whole, answered = False, asyncio.Event()

        async def receive() -> Message:
            nonlocal whole
            if whole:
                await answered.wait()
                return {"type": "http.disconnect"}
            piece = await read()
            body = piece if isinstance(piece, bytes) else piece.to_bytes()
            whole = not body
            return {"type": "http.request", "body": body, "more_body": not whole}

        async def send(message: Message) -> None:
            if message["type"] == "http.response.start":
                start.update(message)
            else:
                write(message.get("body", b""))

        try:
            await self.app(scope, receive, send)
        finally:
            answered.set()
        return start["status"], [(name.decode(), value.decode("latin-1")) for name, value in start["headers"]]
