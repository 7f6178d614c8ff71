"""The pictures that tell pupils apart, as the ones above a kindergarten's coat hooks do."""

from collections import Counter
from collections.abc import Iterable

BADGES = (
    *("red-apple", "sun", "sailboat", "balloon", "mushroom", "star", "locomotive", "red-heart"),
    *("umbrella", "carrot", "house", "soccer-ball", "crescent-moon", "tulip", "automobile", "crown"),
    *("banana", "rocket", "evergreen-tree", "drum", "rainbow", "soft-ice-cream", "key", "airplane"),
    *("cherries", "kite", "snowman-without-snow", "guitar", "four-leaf-clover", "tractor", "bell", "grapes"),
    *("bicycle", "birthday-cake", "anchor", "scissors", "gem-stone", "candle", "glasses", "pretzel"),
)
"""The database holds a place in this list, so its order must stay."""


def picture_of(place: int) -> str:
    return BADGES[place % len(BADGES)]


def least_used(in_class: Iterable[str], in_school: Iterable[str]) -> str:
    """A badge that no classmate has, while there is one, and that as few other pupils have as can be."""
    near, far = Counter(in_class), Counter(in_school)
    return min(BADGES, key=lambda badge: (near[badge], far[badge]))
