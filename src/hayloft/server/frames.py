"""The little of WebSocket framing (RFC 6455, section 5.2) that the lane does itself."""

import struct

_TEXT = 0x81
_MASKED = 0x80
_SHORT, _MEDIUM, _LONG = (struct.Struct(form).pack for form in ("!BB", "!BBH", "!BBQ"))


def text_frame(text: bytes) -> bytes:
    """A whole message from the server."""
    size = len(text)
    if size < 126:
        return _SHORT(_TEXT, size) + text
    return (_MEDIUM(_TEXT, 126, size) if size < 65536 else _LONG(_TEXT, 127, size)) + text


def short_text(data: bytes) -> bytes | None:
    """The message, if `data` is exactly one whole text message from a device, of under 126 bytes."""
    size = len(data) - 6
    if not 0 < size < 126 or data[0] != _TEXT or data[1] != _MASKED | size:
        return None
    mask = (data[2:6] * 32)[:size]
    return (int.from_bytes(data[6:]) ^ int.from_bytes(mask)).to_bytes(size)


def owed_after(data: bytes, owed: int) -> int | None:
    """How much of the last frame is still to come after `data`, which starts with `owed` bytes of an old one.

    None if `data` ends inside a header.
    """
    at = owed
    while at < len(data):
        if at + 2 > len(data):
            return None
        size, masked = data[at + 1] & 0x7F, data[at + 1] & _MASKED
        extra = {126: 2, 127: 8}.get(size, 0)
        at += 2 + extra
        if at > len(data):
            return None
        at += (int.from_bytes(data[at - extra : at]) if extra else size) + (4 if masked else 0)
    return at - len(data)
