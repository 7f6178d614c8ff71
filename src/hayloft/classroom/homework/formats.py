"""Links and results, which we have to keep reading. docs/contributors/homework-formats.md describes them."""

import base64
import binascii
import re
import struct
import zlib
from itertools import accumulate, pairwise
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from hayloft.protocol import limits
from hayloft.protocol.messages import Animal, Level, Short
from hayloft.protocol.refusal import Refusal
from hayloft.words.deck import Word
from hayloft.words.wordlist import MOST_SYLLABLES, Text

VERSION = 1
MARK = "#homework="
"""What stands between the site's address and the rest of a link."""
TEACHER_BYTES, SLIP_BYTES = 4, 6
MOST_TAPS = 15

_UNPACKED_BYTES = 16 * 1024
_RESULT = re.compile(r"HAYLOFT(\d{1,3})\s*[-‐‑–—]", re.IGNORECASE | re.ASCII)
_HEAD = struct.Struct(f">{TEACHER_BYTES}s{SLIP_BYTES}sB")
_SITTING = struct.Struct(f">I{limits.HOMEWORK_WORDS // 2}s")
_CHECK_BYTES = 4

Picture = Annotated[str, Meta(pattern=r"^[a-z0-9-]{0,80}\Z")]


class Task(Struct, frozen=True):
    """All that a link holds. It has no name and no child's id."""

    teacher: bytes
    slip: bytes
    language: str
    level: Level
    animal: Animal
    badge: str
    needs_file: bool
    """Some of its words have a photo or a recording, which no link can carry."""
    words: list[Word]


class Sitting(Struct, frozen=True):
    at: Annotated[int, Meta(ge=0, lt=2**32)]
    """When it began, in seconds since 1970. It also tells two sittings apart."""
    taps: Annotated[list[Annotated[int, Meta(ge=0, le=MOST_TAPS)]], Meta(max_length=limits.HOMEWORK_WORDS)]
    """The first answer to each word, in the link's order. 0 is no answer."""


class Result(NamedTuple):
    teacher: bytes
    slip: bytes
    sittings: list[Sitting]


class _Word(Struct, array_like=True):
    text: Text
    syllables: (
        Annotated[bytes, Meta(min_length=1, max_length=MOST_SYLLABLES)]
        | Annotated[list[Text], Meta(min_length=1, max_length=MOST_SYLLABLES)]
    )
    """Their lengths where that is enough, which is shorter."""
    picture: Picture


class _Task(Struct, array_like=True):
    teacher: Annotated[bytes, Meta(min_length=TEACHER_BYTES, max_length=TEACHER_BYTES)]
    slip: Annotated[bytes, Meta(min_length=SLIP_BYTES, max_length=SLIP_BYTES)]
    language: Short
    level: Level
    animal: Animal
    badge: Picture
    needs_file: bool
    words: Annotated[list[_Word], Meta(min_length=1, max_length=limits.HOMEWORK_WORDS)]


def write_link(site: str, task: Task) -> str:
    words = [_Word(word.text, _shortened(word), word.picture) for word in task.words]
    packed = msgspec.msgpack.encode([*msgspec.structs.astuple(task)[:-1], words])
    text = base64.urlsafe_b64encode(zlib.compress(packed, 9)).decode().rstrip("=")
    link = f"{site}{MARK}{VERSION}-{text}"
    if len(link) > limits.LINK_LETTERS:
        raise _too_long("a link", limits.LINK_LETTERS)
    return link


def read_link(link: str) -> Task:
    """`link` is the whole address, or what follows its `MARK`."""
    if len(link) > limits.LINK_LETTERS:
        raise _too_long("a link", limits.LINK_LETTERS)
    damaged = Refusal("bad_link", "this link is cut short or damaged; scan or copy it again")
    found = re.fullmatch(r"(\d{1,3})-([\w-]+)", link.rpartition(MARK)[2].strip(), re.ASCII)
    if not found:
        raise damaged
    _check_version(int(found[1]), "link")
    unpacker = zlib.decompressobj()
    try:
        packed = unpacker.decompress(base64.urlsafe_b64decode(found[2] + "=="), _UNPACKED_BYTES)
        task = msgspec.msgpack.decode(packed, type=_Task)
    except (binascii.Error, zlib.error, msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise damaged from error
    words = [Word(word.text, _syllables(word), word.picture) for word in task.words]
    if not unpacker.eof or not all(all(word.syllables) for word in words):
        raise damaged
    return Task(
        task.teacher, task.slip, task.language, task.level, task.animal, task.badge, task.needs_file, words
    )


def write_result(result: Result) -> str:
    content = _HEAD.pack(result.teacher, result.slip, len(result.sittings))
    for sitting in result.sittings:
        digits = "".join(f"{taps:x}" for taps in sitting.taps).ljust(limits.HOMEWORK_WORDS, "0")
        content += _SITTING.pack(sitting.at, bytes.fromhex(digits))
    return f"HAYLOFT{VERSION}-" + base64.b32encode(content + _check(content)).decode().rstrip("=")


def read_result(text: str) -> Result:
    """It may stand inside a message, in either case, broken over lines."""
    if len(text) > limits.RESULT_LETTERS:
        raise _too_long("a result", limits.RESULT_LETTERS)
    _, *parts = _RESULT.split(text)
    if len(parts) != 2:
        said = (
            "hand in one result at a time" if parts else "this is no result: a result begins with HAYLOFT1-"
        )
        raise Refusal("no_result", said)
    _check_version(int(parts[0]), "result")
    letters = "".join(re.findall("[A-Z2-7]", parts[1].upper()))
    data = base64.b32decode(letters + "A" * (-len(letters) % 8))[: len(letters) * 5 // 8]
    size = _HEAD.size + _SITTING.size * (data[_HEAD.size - 1] if len(data) >= _HEAD.size else 0)
    content = data[:size]
    if data[size : size + _CHECK_BYTES] != _check(content) or len(content) < size:
        raise Refusal("cut_short", "this result is cut short or mistyped; ask for the whole of it")
    teacher, slip, _ = _HEAD.unpack_from(content)
    found = _SITTING.iter_unpack(content[_HEAD.size :])
    return Result(
        teacher, slip, [Sitting(at, [int(digit, 16) for digit in taps.hex()]) for at, taps in found]
    )


def _check(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECK_BYTES)


def _letters(text: str) -> str:
    return text.replace(" ", "").replace("-", "")


def _shortened(word: Word) -> bytes | list[str]:
    plain = "".join(word.syllables) == _letters(word.text)
    return bytes(map(len, word.syllables)) if plain else word.syllables


def _syllables(word: _Word) -> list[str]:
    if isinstance(word.syllables, list):
        return word.syllables
    letters = _letters(word.text)
    return [letters[start:end] for start, end in pairwise(accumulate(word.syllables, initial=0))]


def _check_version(version: int, what: str) -> None:
    if version != VERSION:
        raise Refusal(
            "newer", f"this {what} is of version {version}, which this Hayloft cannot read; update it"
        )


def _too_long(what: str, most: int) -> Refusal:
    return Refusal("too_large", f"{what} may hold at most {most:,} characters", 413)
