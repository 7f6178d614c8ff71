"""The words for a warm-up on the pot."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct, field

from hayloft.protocol.messages import Name, Short
from hayloft.words.deck import Word
from hayloft.words.names import sure_count
from hayloft.words.pantry import draw_foods

COUNTS = (2, 1, 3, 2, 4)
"""They grow, but not in a row that a child could follow without listening."""


class WarmUpRequest(Struct):
    language: Short = "en"
    names: Annotated[list[Name], Meta(max_length=8)] = field(default_factory=list)


class WarmUp(Struct):
    words: list[Word]
    counts: list[int | None]
    """The syllables of each name, or None where its spelling leaves a doubt."""


def deal(asked: WarmUpRequest, rng: Random) -> WarmUp:
    words = draw_foods(asked.language, COUNTS, rng)
    return WarmUp(words, [sure_count(name, asked.language) for name in asked.names])
