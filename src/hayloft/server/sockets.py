"""Carries a table's messages over a WebSocket."""

import asyncio
from collections import deque
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from hayloft.protocol import limits
from hayloft.protocol.refusal import Refusal
from hayloft.tables.connection import Connection
from hayloft.tables.registry import Registry

REWORD = "hayloft.reword"
"""The key, in a socket's scope, of the guard's function for `Connection.reword`."""


class Channel:
    """One accepted socket. A table never waits for it, so what the table sends is queued here."""

    def __init__(self, socket: WebSocket, registry: Registry) -> None:
        self._socket = socket
        self._registry = registry
        self._connection = Connection(registry.clock, self._send, self._close)
        if REWORD in socket.scope:
            self._connection.reword = socket.scope[REWORD]
        self._unsent: deque[bytes] = deque()
        self._unsent_bytes = 0
        self._unanswered = False
        """Nothing has gone out since the last message came in."""
        self._close_code: int | None = None
        self._loop = asyncio.get_running_loop()
        self._wake: asyncio.Future[None] = self._loop.create_future()

    async def run(self) -> None:
        """Returns when the device has gone, has been told why it must go, or has been cut off."""
        registry, connection = self._registry, self._connection
        self._writer = asyncio.create_task(self._write())
        tasks = [self._writer, asyncio.create_task(self._read())]
        silent = Refusal("no_hello", f"no hello came within {limits.HELLO_SECONDS} seconds", 408)
        self._deadline = registry.clock.after(
            limits.HELLO_SECONDS * 1000, lambda: registry.turn_away(connection, silent)
        )
        try:
            registry.enter(connection)
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._deadline.cancel()
            for task in tasks:
                task.cancel()
            registry.leave(connection)
        for task in done:
            if not task.cancelled():
                task.result()

    async def _read(self) -> None:
        code, receive, hear = self._socket.path_params["code"], self._socket.receive, self._registry.hear
        while (received := await receive())["type"] == "websocket.receive":
            if self._close_code is None:
                if not self._connection.holder:
                    self._deadline.cancel()
                crowded, self._unanswered = self._unanswered, True
                hear(code, self._connection, received.get("text") or received.get("bytes") or "", crowded)

    async def _write(self) -> None:
        unsent, send = self._unsent, self._socket.send
        with suppress(WebSocketDisconnect, RuntimeError):
            while unsent or self._close_code is None:
                if unsent:
                    message = unsent.popleft()
                    self._unsent_bytes -= len(message)
                    await send({"type": "websocket.send", "text": message.decode()})
                    self._unanswered = False
                else:
                    self._wake = self._loop.create_future()
                    await self._wake
            await self._socket.close(self._close_code)

    def _send(self, message: bytes) -> None:
        if self._close_code is not None:
            return
        if self._unsent_bytes > limits.UNSENT_BYTES:
            self._writer.cancel()  # the device has stopped reading
            return
        self._unsent.append(message)
        self._unsent_bytes += len(message)
        if not self._wake.done():
            self._wake.set_result(None)

    def _close(self, code: int) -> None:
        if self._close_code is None:
            self._close_code = code
            self._loop.call_soon(self._registry.leave, self._connection)
            self._deadline.cancel()
            self._deadline = self._registry.clock.after(limits.HELLO_SECONDS * 1000, self._writer.cancel)
            if not self._wake.done():
                self._wake.set_result(None)


async def table_socket(socket: WebSocket) -> None:
    await socket.accept()
    await Channel(socket, socket.app.state.registry).run()
