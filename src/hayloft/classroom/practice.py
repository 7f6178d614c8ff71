"""Practice for one child: which words they get, and what is kept of their answers."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from hayloft.storage.database import Database
from hayloft.words.deck import Word

SITTING = 10
REMEMBERED = 300
"""Only this many of a child's latest answers steer the deal."""
FADING = 0.6
"""How much of its trouble a word or count keeps at each later answer to it."""
WORD_PULL = 8
COUNT_PULL = 3
"""A word that is always missed is 1 + WORD_PULL times as likely, and its count's words 1 + COUNT_PULL."""
REPEAT = 0.15
"""How much of its chance a word keeps once it is in the sitting."""


class Answer(NamedTuple):
    word: str
    syllables: int
    tapped: int


@dataclass
class Sitting:
    child: str | None
    words: list[Word]
    answered: set[int] = field(default_factory=set)


def past_answers(database: Database, child: str) -> list[Answer]:
    """The oldest first. A wrong answer with no count has tapped 0."""
    query = """SELECT word, CAST(asked AS INTEGER), CAST(given AS INTEGER) FROM rounds
        WHERE child = ? AND role = 'practice' AND given IS NOT NULL ORDER BY at DESC, rowid DESC LIMIT ?"""
    return [Answer(*row) for row in reversed(database.rows(query, child, REMEMBERED))]


def deal(words: Sequence[Word], past: Sequence[Answer], rng: Random) -> list[Word]:
    """A sitting's words, leaning to the words and counts lately missed. No word comes twice running."""
    by_word = _trouble((each.word, each.tapped != each.syllables) for each in past)
    by_count = _trouble((each.syllables, each.tapped != each.syllables) for each in past)
    weights = [
        (1 + WORD_PULL * by_word.get(word.text, 0)) * (1 + COUNT_PULL * by_count.get(len(word.syllables), 0))
        for word in words
    ]
    dealt: list[int] = []
    for _ in range(SITTING):
        uses = Counter(dealt)
        places = [place for place in range(len(words)) if [place] != dealt[-1:]]
        if not places:
            break
        dealt += rng.choices(places, [weights[place] * REPEAT ** uses[place] for place in places])
    return [words[place] for place in dealt]


def _trouble(misses: Iterable[tuple[Hashable, bool]]) -> dict[Hashable, float]:
    """From 0 to 1 for each key: the share missed, with the latest answers counting most."""
    trouble: dict[Hashable, float] = {}
    for key, missed in misses:
        trouble[key] = FADING * trouble.get(key, 0) + (1 - FADING) * missed
    return trouble
