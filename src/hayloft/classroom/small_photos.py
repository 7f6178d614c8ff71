"""Photos on the site, which has no Pillow.

There the page has redrawn the photo, or it comes from an exported list. So it is a small JPEG or PNG
already, and all that is left to do is to drop whatever is not its pixels.
"""

import re
import struct

JPEG, PNG = b"\xff\xd8", b"\x89PNG\r\n\x1a\n"

_PNG_PIXELS = {b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND"}
_JPEG_SIZES = {0xC0, 0xC1, 0xC2}
_JPEG_TABLES = {0xC4, 0xDB, 0xDD}
_JPEG_SCAN, _JPEG_END = 0xDA, 0xD9
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")


def stripped(content: bytes) -> tuple[str, bytes, int]:
    """The photo's type, its bytes without metadata, and its longer side. Raises ValueError."""
    try:
        if content.startswith(PNG):
            return "image/png", *_png(content)
        if content.startswith(JPEG):
            return "image/jpeg", *_jpeg(content)
    except struct.error as error:
        raise ValueError("the photo is cut short") from error
    raise ValueError("the photo is neither a JPEG nor a PNG")


def _png(content: bytes) -> tuple[bytes, int]:
    kept, at, kind = [PNG], len(PNG), b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", content, at)
        if kind in _PNG_PIXELS:
            kept.append(content[at : at + length + 12])
        at += length + 12
    first, width, height = struct.unpack_from(">4x4sII", kept[1])
    if first != b"IHDR" or at > len(content):
        raise ValueError("the PNG is damaged")
    return b"".join(kept), max(width, height)


def _jpeg(content: bytes) -> tuple[bytes, int]:
    kept, at, side = [JPEG], len(JPEG), 0
    while (found := _JPEG_MARKER.search(content, at)) and found[0][1] != _JPEG_END:
        start, kind = found.start(), found[0][1]
        at = start + 2 + struct.unpack_from(">H", content, start + 2)[0]
        if kind in _JPEG_SIZES:
            side = max(side, *struct.unpack_from(">HH", content, start + 5))
        if kind == _JPEG_SCAN and (end := _JPEG_MARKER.search(content, at)):
            at = end.start()
        if kind in _JPEG_SIZES | _JPEG_TABLES | {_JPEG_SCAN}:
            kept.append(content[start:at])
    if not (found and side):
        raise ValueError("the JPEG is damaged")
    return b"".join([*kept, found[0]]), side
