"""The word library: things that small children know, each with a picture and its names in three languages.

`things.txt` holds them all and describes its own format. It is read when it is first needed.
"""

import re
from functools import cache
from pathlib import Path

from msgspec import Struct

from hayloft.words.deck import Word

LANGUAGES = ("en", "pl", "de")
"""In the order of the file's columns."""


class Thing(Struct, frozen=True):
    """One picture, as one language names it."""

    picture: str
    text: str
    syllables: list[str]
    synonyms: list[str]
    themes: list[str]
    dealt: bool
    """Games may use it: speakers agree on its count, and children give the picture no name with another."""

    @property
    def word(self) -> Word:
        return Word(self.text, self.syllables, self.picture)


def things(language: str) -> list[Thing]:
    """Every thing, dealt or not. `language` may be a tag like de-AT; one that the library lacks has none."""
    known = library_language(language)
    return list(_column(known)) if known else []


def words(language: str, theme: str | None = None, count: int | None = None) -> list[Word]:
    """The words that may be dealt: all of them, or those of one theme, or of one syllable count."""
    return [
        thing.word
        for thing in things(language)
        if thing.dealt and theme in (None, *thing.themes) and count in (None, len(thing.syllables))
    ]


def library_language(tag: str) -> str | None:
    """The one of `LANGUAGES` that a tag belongs to."""
    code = re.split("[-_]", tag)[0].lower()
    return code if code in LANGUAGES else None


@cache
def _column(language: str) -> tuple[Thing, ...]:
    lines = Path(__file__).with_name("things.txt").read_text("utf-8").splitlines()
    rows = (line.split("|") for line in lines if line and not line.startswith("#"))
    column = LANGUAGES.index(language)
    return tuple(_thing(picture, themes, cells[column]) for picture, themes, *cells in rows)


def _thing(picture: str, themes: str, cell: str) -> Thing:
    marked, *synonyms = cell.strip().split(", ")
    split = marked.removeprefix("?")
    text = split.replace("-", "").replace("=", "-").replace("_", " ")
    syllables = re.split("[-= ]", split.replace("_", ""))
    return Thing(picture.strip(), text, syllables, synonyms, themes.split(), split == marked)
