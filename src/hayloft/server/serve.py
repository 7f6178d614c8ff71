"""Runs the app on uvicorn."""

import gc
import socket
import sys
from contextlib import suppress
from functools import partial
from typing import Any
from weakref import WeakSet

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from hayloft.engine.errors import HayloftError
from hayloft.protocol import limits
from hayloft.server import network
from hayloft.server.invitations import ADDRESSES


class CappedListener(socket.socket):
    """Drops a new connection while `most` are open, because one more would stop the event loop."""

    def __init__(self, listening: socket.socket, most: int) -> None:
        super().__init__(listening.family, listening.type, listening.proto, listening.detach())
        self._most = most
        self._accepted: WeakSet[socket.socket] = WeakSet()

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        if sum(each.fileno() != -1 for each in self._accepted) >= self._most:
            connection.close()
            raise ConnectionAbortedError
        self._accepted.add(connection)
        return connection, address


def run(app: ASGIApp, sock: socket.socket) -> None:
    """Serve on a bound socket until a signal. Ctrl-C raises KeyboardInterrupt once the app has shut down."""
    _allow_enough_sockets()
    # Start-up's objects live for ever, and the collector's pauses to look them over would delay moves.
    gc.freeze()
    gc.set_threshold(10_000)
    sys.setswitchinterval(0.0005)  # how long a thinking bot may keep the event loop waiting
    addresses = partial(network.urls, *sock.getsockname()[:2])
    loop = "auto"  # uvloop where it is installed
    if sys.platform == "win32":
        # The usual loop there stops listening for good if a connection is reset as it opens (cpython#93821).
        loop, sock = "asyncio:SelectorEventLoop", CappedListener(sock, limits.WINDOWS_CONNECTIONS)

    async def placed(scope: Scope, receive: Receive, send: Send) -> None:
        scope[ADDRESSES] = addresses
        await app(scope, receive, send)

    config = uvicorn.Config(
        placed,
        loop=loop,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws="websockets-sansio",
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,  # messages are small, and a race cannot wait for zlib
        timeout_graceful_shutdown=3,
    )
    server = uvicorn.Server(config)
    server.run(sockets=[sock])
    if not server.started:
        raise HayloftError("the server could not start; the lines above say why.")


def _allow_enough_sockets() -> None:
    """macOS starts a program with room for only 256 open files."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.SOCKETS + 200
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if most < 0 else min(wanted, most), most))
