"""Chooses the words for activities on paper: sorting by syllable count, and bingo."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from math import comb
from random import Random

from msgspec import Struct

SORTING_ROWS = 6
WORDS_A_ROW = 5
MOST_BINGO_WORDS = 24
"""With more, a child would wait too long for a picture on their card."""
FEWEST_BINGO_WORDS = 5
MOST_BINGO_CARDS = 40
_GRIDS = ((11, 3, 3), (9, 3, 2), (FEWEST_BINGO_WORDS, 2, 2))
"""The fewest words for a bingo card, with its columns and rows."""


class PaperWord(Struct, frozen=True):
    text: str
    syllables: list[str]
    picture: str
    guessed: bool
    """The count is Hayloft's suggestion, not the teacher's."""


class Sorting(Struct, frozen=True):
    counts: list[int]
    """The syllable count of each row of the mat."""
    words: list[PaperWord]


class Bingo(Struct, frozen=True):
    words: list[PaperWord]
    columns: int
    cards: list[list[int]]
    """For each card, indexes into `words`, row by row."""


def sorting(words: Sequence[PaperWord], rng: Random) -> Sorting:
    """As many words of each count as a row holds, shuffled."""
    piles = _piles(words, rng)
    counts = sorted(piles)[:SORTING_ROWS]
    chosen = [word for count in counts for word in piles[count][:WORDS_A_ROW]]
    rng.shuffle(chosen)
    # A child must have a choice, even if all the words are alike.
    spare = [count for count in (1, 2, 3) if count not in counts]
    return Sorting(sorted(counts + spare[: max(0, 3 - len(counts))]), chosen)


def bingo(words: Sequence[PaperWord], rng: Random) -> Bingo | None:
    """Cards for the largest class, all different. None if there are too few words.

    Two cards have the same words, in another order, only after every choice of words has been used.
    """
    in_turn = [word for turn in zip_longest(*_piles(words, rng).values()) for word in turn if word]
    called = sorted(in_turn[:MOST_BINGO_WORDS], key=lambda word: (len(word.syllables), word.text.lower()))
    if len(called) < FEWEST_BINGO_WORDS:
        return None
    columns, rows = next(grid for fewest, *grid in _GRIDS if len(called) >= fewest)
    cards: list[list[int]] = []
    used: set[frozenset[int]] = set()
    while len(cards) < MOST_BINGO_CARDS:
        if len(used) == comb(len(called), columns * rows):
            used.clear()
        card = rng.sample(range(len(called)), columns * rows)
        if frozenset(card) not in used and card not in cards:
            used.add(frozenset(card))
            cards.append(card)
    return Bingo(called, columns, cards)


def _piles(words: Iterable[PaperWord], rng: Random) -> dict[int, list[PaperWord]]:
    """Shuffled, by syllable count. A picture stands only for the first word that has it."""
    first: dict[tuple[str, str], PaperWord] = {}
    for word in words:
        first.setdefault((word.picture, "" if word.picture else word.text), word)
    piles: dict[int, list[PaperWord]] = {}
    for word in rng.sample(list(first.values()), len(first)):
        piles.setdefault(len(word.syllables), []).append(word)
    return piles
