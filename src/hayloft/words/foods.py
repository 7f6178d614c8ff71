"""The pantry's foods: the things of the library that are marked "pantry" and may be dealt."""

from collections.abc import Iterator, Mapping

from hayloft.words import library
from hayloft.words.deck import Word


class _Foods(Mapping[str, list[Word]]):
    """By language. The library is not read until one is asked for."""

    def __getitem__(self, language: str) -> list[Word]:
        if language not in library.LANGUAGES:
            raise KeyError(language)
        return sorted(library.words(language, "pantry"), key=lambda word: word.picture)

    def __iter__(self) -> Iterator[str]:
        return iter(library.LANGUAGES)

    def __len__(self) -> int:
        return len(library.LANGUAGES)


FOODS = _Foods()

LOOKALIKES = (
    {"red-apple", "tomato", "tangerine"},
    {"red-apple", "cherries"},
    {"tomato", "strawberry"},
    {"avocado", "pear"},
    {"avocado", "kiwi-fruit"},
    {"cookie", "egg", "onion", "pineapple", "potato"},
    {"cookie", "doughnut"},
    {"cooked-rice", "french-fries", "popcorn"},
    {"bread", "sandwich"},
    {"banana", "ear-of-corn"},
    {"lemon", "pear"},
)
"""Pictures that a hurried child could take for each other on a small tile."""
