"""A list as one file for a colleague: a ZIP of `list.json` and `media/ID`. Both ways are slow."""

import io
import zipfile
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from hayloft.classroom import lists, media
from hayloft.protocol import limits
from hayloft.protocol.refusal import Refusal
from hayloft.storage.database import Write, connected
from hayloft.words.wordlist import WordList

FORMAT = 1
INDEX = "list.json"


class _Version(Struct):
    format: int


def pack(words: WordList, database: Path) -> bytes:
    """Refuses to make a file that `unpack` would find too large."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive, connected(database) as db:
        archive.writestr(INDEX, msgspec.json.encode({"format": FORMAT, **structs.asdict(words)}))
        for media_id, _ in media.used_by(words):
            for (content,) in db.execute("SELECT content FROM media WHERE id = ?", [media_id]):
                archive.writestr(f"media/{media_id}", content)
            _check_size(packed.tell(), limits.LIST_FILE_BYTES, "a list's file")
    _check_size(packed.tell(), limits.LIST_FILE_BYTES, "a list's file")
    return packed.getvalue()


def unpack(content: bytes, date: float) -> tuple[str, list[Write]]:
    """The new list's id, and what stores it. Its media are checked as uploads are, and get new ids."""
    words, files = _read(content)
    lists.check_words(words)
    admitted = {media_id: media.admit(file) for media_id, file in files.items()}
    media.check_used(words, {media_id: medium.type for media_id, medium in admitted.items()})
    renamed, writes = {}, []
    for media_id, medium in admitted.items():
        renamed[media.PREFIX + media_id], write = media.add(medium, date)
        writes.append(write)
    entries = [
        structs.replace(
            entry,
            picture=renamed.get(entry.picture, entry.picture),
            voice=renamed.get(entry.voice, entry.voice),
        )
        for entry in words.entries
    ]
    list_id, write = lists.add(structs.replace(words, entries=entries), date)
    return list_id, [*writes, write]


def _read(content: bytes) -> tuple[WordList, dict[str, bytes]]:
    try:
        # Counted before the directory is parsed, which takes seconds for a million empty files.
        if content.count(b"PK\1\2") > limits.LIST_FILE_PARTS:
            raise Refusal(
                "too_large", f"a list's file may have at most {limits.LIST_FILE_PARTS:,} parts", 413
            )
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(part.file_size for part in archive.infolist())
            _check_size(unpacked, limits.LIST_FILE_BYTES, "unpacked, a list's file")
            index = _part(archive, INDEX, limits.LIST_BYTES)
            if msgspec.json.decode(index, type=_Version).format > FORMAT:
                raise Refusal("bad_file", "a newer Hayloft exported this list. Update Hayloft")
            words = msgspec.json.decode(index, type=WordList)
            names = set(archive.namelist())
            return words, {
                media_id: _part(archive, f"media/{media_id}", limits.PHOTO_BYTES)
                for media_id, _ in media.used_by(words)
                if f"media/{media_id}" in names
            }
    except Refusal:
        raise
    except Exception as error:  # zipfile and its decompressors raise errors of many kinds
        said = f"the file is damaged, or is no list that Hayloft exported ({str(error)[:200]})"
        raise Refusal("bad_file", said) from error


def _part(archive: zipfile.ZipFile, name: str, most: int) -> bytes:
    """Unpacks no more than the size that the archive states."""
    part = archive.getinfo(name)
    _check_size(part.file_size, most, f"unpacked, {name}")
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile(f"{name} is packed in an unusual way")
    with archive.open(part) as file:
        return file.read(part.file_size + 1)


def _check_size(size: int, most: int, what: str) -> None:
    if size > most:
        raise Refusal("too_large", f"{what} may hold at most {most:,} bytes", 413)
