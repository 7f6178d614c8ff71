"""The splits that the word library gives, which come before any rule."""

from functools import cache
from itertools import accumulate

from hayloft.words import library
from hayloft.words.syllables.polish import join_prepositions
from hayloft.words.syllables.spelling import Token, tokens


def split(token: Token, language: str) -> list[str] | None:
    """The word in the library's syllables, however it is capitalised. None if the library lacks it."""
    cuts = _cuts(language).get(token.plain)
    return None if cuts is None else [part.text for part in token.split(cuts)]


@cache
def _cuts(language: str) -> dict[str, list[int]]:
    """Where each word is cut. A phrase gives each of its words."""
    found: dict[str, list[int]] = {}
    for thing in library.things(language):
        cuts = list(accumulate(sum(map(str.isalnum, part)) for part in thing.syllables))
        start = 0
        words = tokens(thing.text)
        for word in join_prepositions(words) if language == "pl" else words:
            end = start + len(word.plain)
            found.setdefault(word.plain, [cut - start for cut in cuts if start < cut < end])
            start = end
    return found
