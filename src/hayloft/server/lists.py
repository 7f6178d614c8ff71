"""The stored word lists."""

import secrets
import unicodedata
from random import Random

import msgspec

from hayloft.engine.errors import quoted
from hayloft.server.refusal import Refusal
from hayloft.server.store import StorageError, Store, Write
from hayloft.words.builder import build
from hayloft.words.deck import Deck
from hayloft.words.wordlist import WordList


def load(store: Store, list_id: str) -> WordList:
    for (content,) in store.rows("SELECT content FROM lists WHERE id = ? AND deleted IS NULL", list_id):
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

    def __init__(self, store: Store, rng: Random) -> None:
        self._store, self._rng = store, rng
        self.writes: list[Write] = []
        """What counts the words as dealt. It is to be saved with the table."""

    def __call__(self, list_id: str, most: int) -> Deck:
        words = load(self._store, list_id)
        ((stored,),) = self._store.rows("SELECT dealt FROM lists WHERE id = ?", list_id)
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
