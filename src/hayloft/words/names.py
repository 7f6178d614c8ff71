"""Syllable counts of first names, where the spelling leaves no doubt."""

import re
import unicodedata

_CONSONANT = "[bcćdfghjklłmnńpqrsśtvwxzźżß]"
# Vowels that stand alone. A last "e" may be silent, as in Mike and James, whatever the page's language.
_PLAIN = {
    "en": re.compile(f"{_CONSONANT}*[aeiou]{_CONSONANT}+"),
    "pl": re.compile(f"{_CONSONANT}*([aąeęioóuy]{_CONSONANT}+)*([aąioóu]{_CONSONANT}*|ek|eł)"),
    "de": re.compile(f"{_CONSONANT}*([aäeioöuü]{_CONSONANT}+)*[aäioöuü]{_CONSONANT}*"),
}


def sure_count(name: str, language: str) -> int | None:
    """None unless the name can be read in only one way: no child should be told that theirs is wrong."""
    if language not in _PLAIN or name.isupper():  # Capitals may be initials.
        return None
    letters = unicodedata.normalize("NFC", name).strip().lower()
    if language == "pl":
        letters = re.sub("(?<=[csz])i(?=[aou])", "", letters)  # This "i" only softens: Zo-sia.
    if not _PLAIN[language].fullmatch(letters):
        return None
    return len(re.sub(_CONSONANT, "", letters))
