"""Keeps a word whose letters were misread, or lost in saving, from passing as a real one."""

import re

_OWN = {"pl": "ąćęłńóśźż", "de": "äöüß", "en": ""}
_BORROWED = {"pl": "é", "de": "éèêàâçñ«»", "en": "éèêëïàâçñäöü"}
_IN_NAMES = "À-ÖØ-öø-őŔ-ŷŹ-ž"
_SIGNS = "·•–—…„“”‘’¦¨\xa0\xad"
_SMALL = "ąćęłńóśźżäöüšž"
_ODD_CASE = (
    f"(?<=[a-z])[{_SMALL.upper()}Ÿ]|(?<=[A-Z])[{_SMALL.upper()}Ÿ](?=[a-z])"
    f"|(?<=[A-Z]{{2}})[{_SMALL}]|(?<=[A-Z])[{_SMALL}](?=[A-Z])"
)
_SIGN_IN_A_WORD = r"(?<=\w)[„“”…«»¨](?=\w)"
_GARBLED = re.compile(
    r"\ufffd|\?\w"
    r"|[ÃÅÄĂĹ][^\x00-\x7fßÄÖÜäöü·]"  # UTF-8 that was once read in a code page
    r"|[A-Z][\u0280-\u02af\u04c0-\u04ff](?![a-z])"  # GĘŚ and PÓŁKA in a code page happen to be valid UTF-8
)


def is_garbled(word: str) -> bool:
    return bool(_GARBLED.search(word))


def with_doubts_marked(text: str, others: list[str], language: str, *, any_letter: bool) -> str:
    """`text` is a file in its likeliest code page, and `others` are its readings in the other ones."""
    if language not in _OWN:
        return text
    own = _OWN[language] + _OWN[language].upper()
    if any(not re.search(f"[^\\x00-\\x7f{own}]|{_ODD_CASE}", other) for other in others):
        return re.sub(r"(?<=\w)[^\x00-\x7f]|[^\x00-\x7f](?=\w)", "\ufffd", text)
    borrowed = _IN_NAMES if any_letter else _BORROWED[language] + _BORROWED[language].upper()
    return re.sub(f"[^\\x00-\\x7f{own}{borrowed}{_SIGNS}]|{_ODD_CASE}|{_SIGN_IN_A_WORD}", "\ufffd", text)
