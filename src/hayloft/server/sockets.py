"""Carries a table's messages over a WebSocket."""

import asyncio
import contextlib

from starlette.websockets import WebSocket, WebSocketDisconnect

from hayloft.server import limits
from hayloft.server.hall import Hall
from hayloft.server.lane import EXTENSION, Lane
from hayloft.server.link import Link
from hayloft.server.refusal import Refusal


class Channel:
    """One accepted socket. Until it is seated its messages go through ASGI, and then by its lane."""

    def __init__(self, socket: WebSocket, hall: Hall) -> None:
        self._socket = socket
        self._hall = hall
        self._code: str = socket.path_params["code"]
        self._lane: Lane = socket.scope["extensions"][EXTENSION]["lane"]
        self._last_words: list[bytes] = []
        self._closer: asyncio.Task[None] | None = None
        self._link = Link(hall.clock, self._send, self._close)

    async def run(self) -> None:
        hall, link = self._hall, self._link
        silent = Refusal("no_hello", f"no hello came within {limits.HELLO_SECONDS} seconds", 408)
        deadline = hall.clock.after(limits.HELLO_SECONDS * 1000, lambda: hall.turn_away(link, silent))
        try:
            hall.enter(link)
            while (received := await self._socket.receive())["type"] == "websocket.receive":
                deadline.cancel()
                self._hear(received.get("text") or received.get("bytes") or "", bool(link.holder))
                if link.holder:
                    self._lane.listener = self._hear
        finally:
            deadline.cancel()
            self._lane.listener = None
            hall.leave(link)

    def _hear(self, message: str | bytes, crowded: bool) -> None:
        if self._closer is None:
            self._hall.hear(self._code, self._link, message, crowded)

    def _send(self, message: bytes) -> None:
        if self._closer is not None:
            return
        if self._link.holder:
            self._lane.send_text(message)
        else:
            self._last_words.append(message)  # all that a stranger is told is why they are turned away

    def _close(self, code: int) -> None:
        if self._closer is None:
            self._closer = asyncio.create_task(self._say_goodbye(code))

    async def _say_goodbye(self, code: int) -> None:
        self._hall.leave(self._link)
        try:
            with contextlib.suppress(WebSocketDisconnect, RuntimeError):
                async with asyncio.timeout(limits.HELLO_SECONDS):
                    for message in self._last_words:
                        await self._socket.send_text(message.decode())
                    await self._socket.close(code)
        except TimeoutError:
            self._lane.transport.abort()


async def table_socket(socket: WebSocket) -> None:
    await socket.accept()
    await Channel(socket, socket.app.state.hall).run()
