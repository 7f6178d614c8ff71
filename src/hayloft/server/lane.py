"""uvicorn's WebSocket protocol, with a short cut for a seated device's messages.

Through ASGI each message costs a queue, a task switch and two system calls, which is more than playing the
move. So once a socket has been accepted and has said hello the usual way, the app may exchange messages
with the protocol directly. This leans on uvicorn's own attributes, so pyproject.toml pins its minor version.
"""

from collections.abc import Callable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from hayloft.server import frames
from hayloft.server.limits import UNSENT_BYTES

EXTENSION = "hayloft.lane"
"""Under this key of the scope's extensions, `lane` is the protocol."""


class Lane(WebSocketsSansIOProtocol):
    listener: Callable[[bytes, bool], None] | None = None
    """Gets each message in place of ASGI's `receive`, and whether it came on the heels of another."""
    _crowded = False
    _owed: int | None = 0
    """How much of a frame the parser still waits for. None once that is not known."""

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if hasattr(self, "scope"):
            self.scope["extensions"][EXTENSION] = {"lane": self}

    def data_received(self, data: bytes) -> None:
        # Nearly every read is one short, whole text frame. The library's parser gets all the rest.
        between_messages = self._owed == 0 and not self.frames and self.queue.empty()
        if self.listener and between_messages and not self.close_sent and (text := frames.short_text(data)):
            self.listener(text, False)
            return
        if self.handshake_initiated and self._owed is not None:
            self._owed = frames.owed_after(data, self._owed)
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
        transport = self.transport
        if self.close_sent or transport.is_closing():
            return
        if transport.get_write_buffer_size() > UNSENT_BYTES:
            transport.abort()
        else:
            transport.write(frames.text_frame(text))
