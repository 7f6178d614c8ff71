"""How long things take on the board. The page's copy of these numbers is generated."""

from collections.abc import Sequence
from typing import Final

from hayloft.engine.game import Event

STIR_BEATS: Final = 2
"""The stir between two words of a call. A knock takes one beat."""
SHOO_BEATS: Final = 3

STEP_MS: Final = {"draw": 600, "turn": 200, "show": 850, "fly": 550, "settle": 200}
"""A card is drawn. When the round ends it turns over, is shown, flies to its place and settles."""

LESSON_MS: Final = {"word": 600, "syllable": 200, "knock": 380, "rest": 250}
"""The cow says a word, which takes longer for each syllable. Then she knocks it, and rests."""


def lesson_ms(counts: Sequence[int]) -> int:
    """For a tile with these syllable counts."""
    each_word = LESSON_MS["word"] + LESSON_MS["rest"]
    return len(counts) * each_word + sum(counts) * (LESSON_MS["syllable"] + LESSON_MS["knock"])


def acting_ms(event: Event) -> int:
    if event["type"] == "card":
        return STEP_MS["draw"]
    return sum(STEP_MS[step] for step in ("turn", "show", "fly", "settle")) if event.get("end") else 0
