"""Carries a table's messages over a WebSocket."""

import asyncio
import contextlib

from starlette.websockets import WebSocket, WebSocketDisconnect

from hayloft.server.hall import TRY_AGAIN, Hall
from hayloft.server.link import Link

BACKLOG = 256
"""A device this many messages behind is cut off. It comes back to a fresh view."""


async def table_socket(socket: WebSocket) -> None:
    hall: Hall = socket.app.state.hall
    outbox: asyncio.Queue[bytes | int] = asyncio.Queue()
    closing = False

    def close(code: int) -> None:
        nonlocal closing
        closing = True
        outbox.put_nowait(code)
        hall.clock.after(0, lambda: hall.leave(link))

    def send(message: bytes) -> None:
        if closing:
            return
        if outbox.qsize() >= BACKLOG:
            close(TRY_AGAIN)
        else:
            outbox.put_nowait(message)

    async def write() -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while isinstance(message := await outbox.get(), bytes):
                await socket.send_text(message.decode())
            await socket.close(message)

    await socket.accept()
    link = Link(hall.clock, send, close)
    writer = asyncio.create_task(write())
    try:
        while (received := await socket.receive())["type"] == "websocket.receive":
            if not closing:
                hall.hear(
                    socket.path_params["code"], link, received.get("text") or received.get("bytes") or ""
                )
    finally:
        writer.cancel()
        hall.leave(link)
