"""Runs the app on uvicorn."""

import socket

import uvicorn
from starlette.types import ASGIApp

from hayloft.engine.errors import HayloftError

MAX_MESSAGE_BYTES = 16 * 1024


def run(app: ASGIApp, sock: socket.socket) -> None:
    """Serve on a bound socket until a signal. Ctrl-C raises KeyboardInterrupt once the app has shut down."""
    config = uvicorn.Config(
        app,
        loop="auto",  # uvloop where it is installed
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # messages are small, and a race cannot wait for zlib
        timeout_graceful_shutdown=3,
    )
    server = uvicorn.Server(config)
    server.run(sockets=[sock])
    if not server.started:
        raise HayloftError("the server could not start; the lines above say why.")
