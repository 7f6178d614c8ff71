"""Where a table's deck of words comes from."""

from collections.abc import Sequence
from random import Random
from typing import Protocol

from hayloft.engine.errors import BadOption, quoted
from hayloft.storage.database import Write
from hayloft.words.classic import classic
from hayloft.words.deck import Deck
from hayloft.words.pantry import pantry

LIST = "list:"
"""A deck's name is this and an id, for a teacher's list."""


class Dealing(Protocol):
    """Draws one game's deck from the teacher's lists."""

    writes: list[Write]
    """What is to be saved with the table."""

    def __call__(self, list_id: str, most: int) -> Deck:
        """A deck of at most `most` tiles."""


def built_in_deck(name: str, language: str, tiles: Sequence[Sequence[int]], rng: Random) -> Deck:
    if name == "pantry":
        return pantry(language, tiles, rng)
    if name != "classic":
        raise BadOption(f"there is no deck {quoted(name)}; there are classic and pantry, and {LIST}ID")
    return classic(language, tiles)
