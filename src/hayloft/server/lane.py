"""uvicorn's WebSocket protocol, with a short cut for a seated device's messages.

Through ASGI each message costs a queue, a task switch and two system calls, which is more than playing the
move. So once a socket has been accepted and has said hello the usual way, the app may exchange messages
with the protocol directly. This leans on uvicorn's own attributes, so pyproject.toml pins its minor version.
"""

import struct
from collections.abc import Callable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from hayloft.server.limits import UNSENT_BYTES

EXTENSION = "hayloft.lane"
"""Under this key of the scope's extensions, `lane` is the protocol."""

_TEXT = 0x81
_SHORT, _MEDIUM, _LONG = (struct.Struct(form).pack for form in ("!BB", "!BBH", "!BBQ"))


class Lane(WebSocketsSansIOProtocol):
    listener: Callable[[bytes, bool], None] | None = None
    """Gets each message in place of ASGI's `receive`, and whether it came on the heels of another."""
    _crowded = False

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if hasattr(self, "scope"):
            self.scope["extensions"][EXTENSION] = {"lane": self}

    def data_received(self, data: bytes) -> None:
        self._crowded = False
        super().data_received(data)

    def send_receive_event_to_app(self) -> None:
        if self.listener is None or self.close_sent or not self.queue.empty():
            super().send_receive_event_to_app()
            return
        message, crowded = b"".join(self.frames), self._crowded
        self.frames, self._crowded = [], True
        self.listener(message, crowded)

    def send_text(self, text: bytes) -> None:
        """Never waits. A device that has stopped reading is cut off."""
        transport, size = self.transport, len(text)
        if self.close_sent or transport.is_closing():
            return
        if transport.get_write_buffer_size() > UNSENT_BYTES:
            transport.abort()
        elif size < 126:
            transport.write(_SHORT(_TEXT, size) + text)
        elif size < 65536:
            transport.write(_MEDIUM(_TEXT, 126, size) + text)
        else:
            transport.write(_LONG(_TEXT, 127, size) + text)
