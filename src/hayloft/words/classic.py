"""The classic deck: one food for each syllable count."""

from collections.abc import Sequence

from hayloft.engine.errors import BadOption, quoted
from hayloft.words.deck import Deck, Word

# Fewest syllables first. Each word has the same count whoever says it.
_FOODS = {
    "en": {
        "cheese": "cheese-wedge",
        "ap-ple": "red-apple",
        "ba-na-na": "banana",
        "wa-ter-mel-on": "watermelon",
    },
    "pl": {
        "ser": "cheese-wedge",
        "jabł-ko": "green-apple",
        "trus-kaw-ka": "strawberry",
        "wi-no-gro-no": "grapes",
    },
    "de": {"Brot": "bread", "Ap-fel": "red-apple", "Ba-na-ne": "banana", "Scho-ko-la-de": "chocolate-bar"},
}


def classic_or_numbers(language: str, tiles: Sequence[Sequence[int]]) -> Deck:
    """A deck for any tiles: a count that no classic food has is shown as its number."""
    foods = classic(language, []).words
    counts = sorted({count for tile in tiles for count in tile})
    words = [foods[n - 1] if n <= len(foods) else Word(str(n), ["la"] * n, "") for n in counts]
    return Deck(language, words, [[counts.index(count) for count in tile] for tile in tiles])


def classic(language: str, tiles: Sequence[Sequence[int]]) -> Deck:
    """The deck for these tiles' syllable counts. Raises BadOption for a language or count that it lacks."""
    if language not in _FOODS:
        raise BadOption(f"the classic deck has no language {quoted(language)}; it has {', '.join(_FOODS)}")
    words = [Word.spoken(split, picture) for split, picture in _FOODS[language].items()]
    for counts in tiles:
        for count in counts:
            if not 1 <= count <= len(words):
                raise BadOption(
                    f"the classic deck has no word of {quoted(count)} syllables; "
                    f"each count in tiles must be from 1 to {len(words)}"
                )
    return Deck(language, words, [[count - 1 for count in counts] for counts in tiles])
