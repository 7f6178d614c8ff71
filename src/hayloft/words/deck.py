"""The words and pictures that a table lays over a game's tiles."""

from msgspec import Struct


class Word(Struct, frozen=True):
    text: str
    syllables: list[str]
    picture: str
    """The name of an emoji or of one of our drawings, or `media:ID` for a photo. Empty: the word alone."""
    voice: str = ""
    """`media:ID` for the teacher's recording."""

    @classmethod
    def spoken(cls, split: str, picture: str) -> "Word":
        """The word written with a hyphen between its syllables: "ba-na-na", "ice -cream"."""
        return cls(split.replace("-", ""), [part.strip() for part in split.split("-")], picture)


class Deck(Struct, frozen=True):
    language: str
    words: list[Word]
    tiles: list[list[int]]
    """For each tile, three indexes into `words`, top to bottom."""
