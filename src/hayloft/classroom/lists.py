"""The stored word lists."""

import hashlib
import secrets
import unicodedata
from collections.abc import Collection
from random import Random

import msgspec
from msgspec import Struct, structs

from hayloft.classroom import media
from hayloft.engine.errors import quoted
from hayloft.protocol.refusal import Refusal
from hayloft.storage.database import Database, StorageError, Write
from hayloft.words.builder import build
from hayloft.words.deck import Deck
from hayloft.words.library.ready import ready_list
from hayloft.words.wordlist import WordList


class Listed(Struct):
    id: str
    name: str
    language: str
    words: int
    updated: float


def index(database: Database) -> list[Listed]:
    """The latest first. A damaged list goes by its id, so that it can be deleted."""
    query = """SELECT id, coalesce(json_extract(sound, '$.name'), id),
            coalesce(json_extract(sound, '$.language'), 'en'),
            coalesce(json_array_length(sound, '$.entries'), 0), updated
        FROM (SELECT *, rowid AS number, iif(json_valid(content), content, '{}') AS sound FROM lists)
        WHERE deleted IS NULL ORDER BY updated DESC, number DESC"""
    return [Listed(*row) for row in database.rows(query)]


def load(database: Database, list_id: str) -> WordList:
    """A stored list, or a ready one."""
    if ready := ready_list(list_id):
        return ready
    for (content,) in database.rows("SELECT content FROM lists WHERE id = ? AND deleted IS NULL", list_id):
        try:
            return msgspec.json.decode(content, type=WordList)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise StorageError(f"list {list_id} is damaged ({error})") from error
    raise missing(list_id)


def missing(list_id: str) -> Refusal:
    return Refusal("no_list", f"there is no word list {quoted(list_id)}", 404)


def add(words: WordList, date: float) -> tuple[str, Write]:
    """A new list's id, and what stores it."""
    list_id = secrets.token_hex(8)
    values = list_id, msgspec.json.encode(words).decode(), date
    return list_id, ("INSERT INTO lists (id, content, updated) VALUES (?, ?, ?)", values)


def create(database: Database, words: WordList, date: float) -> str:
    """Returns the new list's id."""
    _check(database, words)
    return _create(database, words, date)


def copy(database: Database, list_id: str, name: str, date: float) -> str:
    words = structs.replace(load(database, list_id), name=name)
    check_words(words)
    return _create(database, words, date)


def version(database: Database, list_id: str) -> str:
    """Differs whenever the list's content does."""
    ready = ready_list(list_id)
    content = msgspec.json.encode(ready) if ready else _content(database, list_id)
    return hashlib.sha256(content).hexdigest()[:24]


def replace(
    database: Database, list_id: str, words: WordList, date: float, based_on: Collection[str] | None = None
) -> None:
    """Refuses unless the stored `version` is among those that the edit is `based_on`, if they are given.

    It also brings back a list that another window has deleted, so that the edit is not lost.
    """
    if based_on is not None and version(database, list_id) not in based_on:
        raise Refusal("list_changed", "this list has changed since it was read; read it again", 412)
    _check(database, words)
    content = msgspec.json.encode(words).decode()
    dropped = media.named_in(_content(database, list_id).decode(errors="replace")) - media.named_in(content)
    database.commit(
        [
            (
                "UPDATE lists SET content = ?, updated = ?, deleted = NULL WHERE id = ?",
                [content, date, list_id],
            ),
            *(("INSERT OR REPLACE INTO dropped_media VALUES (?, ?)", [each, date]) for each in dropped),
        ]
    )


def _content(database: Database, list_id: str) -> bytes:
    """Of a deleted list too."""
    for (content,) in database.rows("SELECT CAST(content AS BLOB) FROM lists WHERE id = ?", list_id):
        return bytes(content)
    raise missing(list_id)


def delete(database: Database, list_id: str, date: float) -> None:
    _change(database, list_id, "deleted = ?", date)


def restore(database: Database, list_id: str) -> None:
    _change(database, list_id, "deleted = NULL")


def _create(database: Database, words: WordList, date: float) -> str:
    list_id, write = add(words, date)
    database.commit([write])
    return list_id


def _change(database: Database, list_id: str, assignments: str, *values: object) -> None:
    if not database.rows("SELECT 1 FROM lists WHERE id = ?", list_id):
        raise missing(list_id)
    database.commit([(f"UPDATE lists SET {assignments} WHERE id = ?", [*values, list_id])])


def _check(database: Database, words: WordList) -> None:
    check_words(words)
    wanted = msgspec.json.encode([media_id for media_id, _ in media.used_by(words)]).decode()
    query = "SELECT id, type FROM media WHERE id IN (SELECT value FROM json_each(?))"
    media.check_used(words, dict(database.rows(query, wanted)))


def check_words(words: WordList) -> None:
    """Refuses a list with a blank name or word, or with syllables that do not spell their word."""
    if not words.name.strip():
        raise Refusal("bad_list", "the list needs a name")
    for number, entry in enumerate(words.entries, 1):
        blank = not all(text.strip() for text in (entry.word, *entry.syllables))
        if blank or _letters("".join(entry.syllables)) != _letters(entry.word):
            split = quoted("-".join(entry.syllables))
            raise Refusal("bad_list", f"word {number}: {split} does not spell {quoted(entry.word)}")


def _letters(text: str) -> str:
    """Without spaces and punctuation."""
    apart = unicodedata.normalize("NFD", text)
    return "".join(sign for sign in apart if not sign.isspace() and unicodedata.category(sign)[0] != "P")


class Dealing:
    """Draws one game's deck from a stored list."""

    def __init__(self, database: Database, rng: Random) -> None:
        self._database, self._rng = database, rng
        self.writes: list[Write] = []
        """What counts the words as dealt. It is to be saved with the table."""

    def __call__(self, list_id: str, most: int) -> Deck:
        words = load(self._database, list_id)
        ((stored,),) = self._database.rows("SELECT dealt FROM lists WHERE id = ?", list_id)
        try:
            known = msgspec.json.decode(stored, type=dict[str, int])
        except (msgspec.DecodeError, UnicodeError):
            known = {}
        # A word added later starts just ahead of the others. From 0, it would shut them out for many games.
        start = max(min(known.values(), default=0) - 1, 0)
        dealt = {entry.word: known.get(entry.word, start) for entry in words.entries}
        deck = build(words, self._rng, most, dealt)
        for word in deck.words:
            dealt[word.text] += 1
        values = msgspec.json.encode(dealt).decode(), list_id
        self.writes.append(("UPDATE lists SET dealt = ? WHERE id = ?", values))
        return deck
