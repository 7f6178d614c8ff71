"""The words and pictures that a table lays over a game's tiles."""

from msgspec import Struct


class Word(Struct, frozen=True):
    text: str
    syllables: list[str]
    picture: str
    """The name of an icon in the Fluent Emoji Flat set."""


class Deck(Struct, frozen=True):
    language: str
    words: list[Word]
    tiles: list[list[int]]
    """For each tile, three indexes into `words`, top to bottom."""
