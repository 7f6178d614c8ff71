"""Spoken syllables: suggested for English, Polish and German, and fitted to a count in any language.

The word library's splits come first. Other words are cut at their joints, and then by spelling rules.

A word may be a short phrase, in any case. Its parts, joined, are the word as given without its spaces and
hyphens; accents, apostrophes and other marks stay with their letter.

English needs a table that the page's build writes, so in a fresh checkout build the page before running
anything that suggests English syllables, tests included: `python scripts/build_page.py build`, or
`npx vite build` in `web/`. `fit` never needs it.
"""

from contextlib import suppress

from hayloft.engine.errors import HayloftError
from hayloft.words.syllables import english, german, listed, polish
from hayloft.words.syllables.german_parts import is_one_stem
from hayloft.words.syllables.spelling import ANY_LANGUAGE, Spelling, Token, tokens

__all__ = ["fit", "suggest"]

_SPELLINGS: dict[str, Spelling] = {"en": english.SPELLING, "pl": polish.SPELLING, "de": german.SPELLING}
_PIECES = {"en": english.pieces, "pl": polish.pieces, "de": german.pieces}


def suggest(word: str, language: str) -> list[str] | None:
    """A guess at the syllables, or None for a language without rules. `language` may be a tag like en-GB."""
    code = _code(language)
    if code not in _SPELLINGS:
        return None
    found = _tokens(word, code)
    if not found:
        raise HayloftError(f"{word!r} has no letters to cut into syllables.")
    return [part for token in found for part in _syllables(token, code)]


def fit(word: str, count: int, language: str) -> list[str]:
    """The word in exactly `count` parts, cut as near to its syllables as that count allows."""
    code = _code(language)
    spelling, found = _SPELLINGS.get(code, ANY_LANGUAGE), _tokens(word, code)
    if count < 1:
        raise HayloftError(f"{word!r} needs at least one syllable, not {count}.")
    if count > sum(len(token.letters) for token in found):
        raise HayloftError(f"{word!r} has too few letters for {count} syllables.")
    with suppress(HayloftError):  # Without its table, English is cut by its spelling alone.
        if (guess := suggest(word, code)) and len(guess) == count:
            return guess
        if code in _PIECES and len(pieces := _pieces(found, code)) <= count:
            found = pieces
    while len(found) > count:
        found[:2] = [found[0] + found[1]]
    counts = [spelling.count(token) for token in found]
    while sum(counts) != count:
        step = 1 if sum(counts) < count else -1
        able = [at for at, token in enumerate(found) if 1 <= counts[at] + step <= len(token.letters)]
        # The word with the most vowels to spare takes a syllable more; the one with the fewest, one less.
        counts[max(able, key=lambda at: step * (found[at].vowels - counts[at]))] += step
    return [part for token, share in zip(found, counts, strict=True) for part in spelling.cut(token, share)]


def is_known(word: str, language: str) -> bool:
    """Whether this is a single word that the library, the dictionary or the list of stems holds."""
    code, found = _code(language), tokens(word)
    if len(found) != 1:
        return False
    if listed.split(found[0], code):
        return True
    if code == "en":
        return english.is_in_dictionary(found[0])
    return code == "de" and is_one_stem(found[0].plain)


def _syllables(token: Token, code: str) -> list[str]:
    if parts := listed.split(token, code):
        return parts
    if code == "en":
        return english.syllables(token)
    spelling = _SPELLINGS[code]
    return [part for piece in _PIECES[code](token) for part in spelling.cut(piece, spelling.count(piece))]


def _pieces(words: list[Token], code: str) -> list[Token]:
    """The words cut at their joints, with every vowel letter free to be a syllable."""
    return [Token.of(piece.letters) for word in words for piece in _PIECES[code](word)]


def _code(language: str) -> str:
    return language.replace("_", "-").partition("-")[0].lower()


def _tokens(word: str, code: str) -> list[Token]:
    return polish.join_prepositions(tokens(word)) if code == "pl" else tokens(word)
