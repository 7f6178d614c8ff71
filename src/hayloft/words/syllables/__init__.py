"""Spoken syllables: suggested for English, Polish and German, and fitted to a count in any language.

A word may be a short phrase, in any case. Its parts, joined, are the word as given without its spaces and
hyphens; accents, apostrophes and other marks stay with their letter.

English needs a table that the page's build writes, so in a fresh checkout build the page before running
anything that suggests English syllables, tests included: `python scripts/build_page.py build`, or
`npx vite build` in `web/`. `fit` never needs it.
"""

from hayloft.engine.errors import HayloftError
from hayloft.words.syllables import english, german, polish
from hayloft.words.syllables.spelling import ANY_LANGUAGE, Spelling, Token, tokens

__all__ = ["fit", "suggest"]

_SPELLINGS: dict[str, Spelling] = {"en": english.SPELLING, "pl": polish.SPELLING, "de": german.SPELLING}


def suggest(word: str, language: str) -> list[str] | None:
    """A guess at the syllables, or None for a language without rules. `language` may be a tag like en-GB."""
    code = _code(language)
    if code not in _SPELLINGS:
        return None
    found = _tokens(word, code)
    if not found:
        raise HayloftError(f"{word!r} has no letters to cut into syllables.")
    if code == "en":
        return [part for token in found for part in english.syllables(token)]
    spelling = _SPELLINGS[code]
    return [part for token in found for part in spelling.cut(token, spelling.count(token))]


def fit(word: str, count: int, language: str) -> list[str]:
    """The word in exactly `count` parts, cut as near to its syllables as that count allows."""
    code = _code(language)
    spelling, found = _SPELLINGS.get(code, ANY_LANGUAGE), _tokens(word, code)
    if count < 1:
        raise HayloftError(f"{word!r} needs at least one syllable, not {count}.")
    if count > sum(len(token.letters) for token in found):
        raise HayloftError(f"{word!r} has too few letters for {count} syllables.")
    while len(found) > count:
        found[:2] = [found[0] + found[1]]
    counts = [spelling.count(token) for token in found]
    while sum(counts) != count:
        step = 1 if sum(counts) < count else -1
        able = [at for at, token in enumerate(found) if 1 <= counts[at] + step <= len(token.letters)]
        # The word with the most vowels to spare takes a syllable more; the one with the fewest, one less.
        counts[max(able, key=lambda at: step * (found[at].vowels - counts[at]))] += step
    return [part for token, share in zip(found, counts, strict=True) for part in spelling.cut(token, share)]


def _code(language: str) -> str:
    return language.replace("_", "-").partition("-")[0].lower()


def _tokens(word: str, code: str) -> list[Token]:
    return polish.join_prepositions(tokens(word)) if code == "pl" else tokens(word)
