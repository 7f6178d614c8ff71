"""Photos and recordings: what is let in, and in what form."""

import io
import re
import secrets
import sys
import threading
from typing import TYPE_CHECKING, NamedTuple

from hayloft.classroom import small_photos
from hayloft.protocol import limits
from hayloft.protocol.refusal import Refusal
from hayloft.storage.database import Database, Write
from hayloft.words.wordlist import WordList

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

PREFIX = "media:"
PHOTO_SIDE = 768
"""300 dots an inch on a picture 6.5 cm wide."""

_PHOTO_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF")
_RECORDINGS = {
    "audio/wav": rb"RIFF....WAVE",
    "audio/webm": rb"\x1a\x45\xdf\xa3.{,64}webm",
    "audio/ogg": rb"OggS\0",
    # AVIF and HEIC photos come in the same box, under other brands.
    "audio/mp4": rb"....ftyp(M4A |mp4[12]|iso[m2-9]|dash)",
}
_CAN_REDRAW = sys.platform != "emscripten"
_ONE_PHOTO = threading.Lock()
"""A file of a few kilobytes can unpack to hundreds of megabytes, so photos take turns."""
_STRIP_PIXELS = 1_000_000
_REFERENCE = re.compile(f'"{PREFIX}([0-9a-f]{{32}})"')
TYPES = ("image/jpeg", "image/png", *_RECORDINGS)


class Medium(NamedTuple):
    type: str
    content: bytes


def admit(content: bytes) -> Medium:
    """What to store for an uploaded file, going by its bytes alone. It is slow work."""
    for kind, start in _RECORDINGS.items():
        if re.match(start, content, re.DOTALL):
            if len(content) > limits.RECORDING_BYTES:
                said = f"a recording may hold at most {limits.RECORDING_BYTES:,} bytes"
                raise Refusal("too_large", said, 413)
            return Medium(kind, content)
    try:
        with _ONE_PHOTO:
            return _redrawn(content) if _CAN_REDRAW else _stripped(content)
    except Refusal:
        raise
    except Exception as error:  # on a damaged file, the decoders raise errors of many kinds
        said = (
            "the file is damaged, or is neither a photo (JPEG, PNG, WebP, GIF, BMP, AVIF) "
            "nor a recording (WAV, WebM, Ogg, MP4)"
        )
        raise Refusal("bad_media", said, 415) from error


def _stripped(content: bytes) -> Medium:
    kind, pixels, side = small_photos.stripped(content)
    if side > PHOTO_SIDE:
        raise Refusal("too_large", f"here a photo may be at most {PHOTO_SIDE} pixels wide and high", 413)
    return Medium(kind, pixels)


def _redrawn(content: bytes) -> Medium:
    """Small and upright. Only the pixels carry over."""
    from PIL import ExifTags, Image, ImageOps  # most runs never see a photo, and start sooner without it

    too_large = Refusal("too_large", f"a photo may have at most {limits.PHOTO_PIXELS:,} pixels", 413)
    try:
        opened = Image.open(io.BytesIO(content), formats=_PHOTO_FORMATS)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise too_large from error
    if opened.width * opened.height > limits.PHOTO_PIXELS:
        raise too_large
    opened.draft(None, (PHOTO_SIDE, PHOTO_SIDE))
    photo = _reduced(opened)
    photo.getexif()[ExifTags.Base.Orientation] = opened.getexif().get(ExifTags.Base.Orientation, 1)
    photo = ImageOps.exif_transpose(photo)
    photo.thumbnail((PHOTO_SIDE, PHOTO_SIDE), Image.Resampling.LANCZOS)
    photo.info.clear()
    saved = io.BytesIO()
    if photo.getchannel("A").getextrema() == (255, 255):
        photo.convert("RGB").save(saved, "JPEG", quality=85)
        return Medium("image/jpeg", saved.getvalue())
    photo.save(saved, "PNG")
    return Medium("image/png", saved.getvalue())


def _reduced(opened: "Picture") -> "Picture":
    """In RGBA, and at most four times too wide. It goes strip by strip, so that no whole copy is made."""
    from PIL import Image

    width, height = opened.size
    factor = max(1, max(width, height) // (2 * PHOTO_SIDE))
    rows = max(1, _STRIP_PIXELS // (width * factor)) * factor
    photo = Image.new("RGBA", (-(-width // factor), -(-height // factor)))
    for top in range(0, height, rows):
        strip = opened.crop((0, top, width, min(top + rows, height)))
        if strip.mode.startswith("I"):  # 16-bit grey, which converting would clip to white
            strip = strip.point(lambda value: value / 257)
        photo.paste(strip.convert("RGBA").reduce(factor), (0, top // factor))
    return photo


def add(medium: Medium, date: float) -> tuple[str, Write]:
    """A new medium's reference, and what stores it."""
    media_id = secrets.token_hex(16)
    return PREFIX + media_id, ("INSERT INTO media VALUES (?, ?, ?, ?)", (media_id, *medium, date))


def load(database: Database, media_id: str) -> Medium:
    rows = database.rows("SELECT type, content FROM media WHERE id = ?", media_id)
    # A restored backup could hold any type, and a page served from here would see the key.
    if not rows or rows[0][0] not in TYPES:
        raise Refusal("no_media", "there is no such photo or recording", 404)
    return Medium(*rows[0])


def named_in(stored: str) -> set[str]:
    """The ids in a list or a set-up as it is stored, even a damaged one."""
    return set(_REFERENCE.findall(stored))


def used_by(words: WordList) -> dict[tuple[str, str], str]:
    """From each medium's id and the kind that it must be, image or audio, to a word that uses it."""
    return {
        (reference.removeprefix(PREFIX), kind): entry.word
        for entry in words.entries
        for reference, kind in ((entry.picture, "image"), (entry.voice, "audio"))
        if reference.startswith(PREFIX)
    }


def check_used(words: WordList, types: dict[str, str]) -> None:
    """Refuses a list that names a medium which `types`, by id, lacks or has as the wrong kind."""
    for (media_id, kind), word in used_by(words).items():
        if not types.get(media_id, "").startswith(kind):
            what = "photo" if kind == "image" else "recording"
            raise Refusal("bad_list", f"the {what} for {word!r} is missing")
