"""Runs the app on uvicorn."""

import gc
import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from hayloft.engine.errors import HayloftError
from hayloft.server import limits, network
from hayloft.server.lane import Lane


def run(app: ASGIApp, sock: socket.socket) -> None:
    """Serve on a bound socket until a signal. Ctrl-C raises KeyboardInterrupt once the app has shut down."""
    _allow_enough_sockets()
    # Start-up's objects live for ever, and the collector's pauses to look them over would delay moves.
    gc.freeze()
    gc.set_threshold(10_000)
    sys.setswitchinterval(0.0005)  # how long a thinking bot may keep the event loop waiting
    bound = sock.getsockname()[:2]

    async def placed(scope: Scope, receive: Receive, send: Send) -> None:
        scope[network.BOUND] = bound
        await app(scope, receive, send)

    config = uvicorn.Config(
        placed,
        loop="auto",  # uvloop where it is installed
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws=Lane,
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
