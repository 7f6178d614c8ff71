"""Where a table's deck of words comes from."""

from collections.abc import Sequence
from random import Random
from typing import Protocol

from hayloft.engine.errors import BadOption, quoted
from hayloft.protocol.refusal import Refusal
from hayloft.storage.database import Write
from hayloft.words.classic import classic
from hayloft.words.deck import Deck
from hayloft.words.library.ready import deal_ready, ready_list
from hayloft.words.pantry import pantry

LIST = "list:"
"""A deck's name is this and an id, for a teacher's list or a ready one."""


class Dealing(Protocol):
    """Draws one game's deck from the teacher's lists."""

    writes: list[Write]
    """What is to be saved with the table."""

    def __call__(self, list_id: str, most: int) -> Deck:
        """A deck of at most `most` tiles."""


def list_deck(name: str, most: int, rng: Random, deal: Dealing | None) -> Deck:
    """At most `most` tiles from the list that a deck's name gives. A ready list needs no `deal`."""
    list_id = name.removeprefix(LIST)
    if ready := ready_list(list_id):
        return deal_ready(ready, rng, most)
    if deal is None:
        raise Refusal("no_key", "only a table started with the house key can use a word list", 401)
    return deal(list_id, most)


def built_in_deck(name: str, language: str, tiles: Sequence[Sequence[int]], rng: Random) -> Deck:
    if name == "pantry":
        return pantry(language, tiles, rng)
    if name != "classic":
        raise BadOption(f"there is no deck {quoted(name)}; there are classic and pantry, and {LIST}ID")
    return classic(language, tiles)
