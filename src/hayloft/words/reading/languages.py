"""Tells a column of words in the list's language from a column of their translations."""

import re
from collections.abc import Sequence

from hayloft.words.syllables import is_known

_SAMPLE = 40
_SIGNS = {
    "pl": re.compile(r"[ąćęłńóśźż]|[csr]z(?!z)|dzi|ow[aey]\b|\bsię\b"),
    "de": re.compile(r"[äöüß]|^(?:der|die|das|eine?|sich) |sch(?!o[ol])|pf|tz|chen\b|ung\b"),
    "en": re.compile(r"^(?:the|to|an?) "),
}


def is_english(text: str) -> bool:
    """The dictionary also holds many surnames, so a short foreign word may pass."""
    words = re.findall(r"[^\W\d_]+", text)
    return bool(words) and all(is_known(word, "en") for word in words)


def _leaning(cell: str, language: str) -> float:
    """From -1, for a word that is plainly foreign, to 1."""
    word = re.sub("[-·|]", "", cell)
    marked = {code for code, signs in _SIGNS.items() if signs.search(word.lower())}
    if language == "en":
        return 1 if is_english(word) and "de" not in marked else -1
    if language in marked or is_known(word, language):
        return 1
    if marked:
        return -1
    if language == "de" and word.istitle():
        return 0 if is_english(word) else 1
    return -1 if is_english(word) else 0.5


def is_translation(cells: Sequence[str], words: Sequence[str], language: str) -> bool:
    """Whether `cells` are foreign to the language, while `words` are not."""
    theirs, ours = (
        sum(_leaning(cell, language) for cell in column[:_SAMPLE]) / max(1, len(column[:_SAMPLE]))
        for column in (cells, words)
    )
    return theirs <= 0 <= ours and ours - theirs >= 0.75


def own_column(columns: Sequence[Sequence[str]], language: str) -> int:
    """The first, unless it is a translation of the second."""
    return int(len(columns) > 1 and is_translation(columns[0], columns[1], language))
