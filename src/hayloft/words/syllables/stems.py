"""The lists of stems in `lists/`, by which the joints of compounds are found.

A list holds stems between spaces, and comments after "#". Where the spelling rules would go wrong, a German
stem shows how it is said: a hyphen marks a cut, and a capital marks a vowel letter that makes no syllable,
as in `ba-gUettE`.
"""

import re
from functools import cache
from pathlib import Path

LONGEST_WORD = 64
"""No joints are looked for in a word of more letters."""


@cache
def stems(language: str) -> dict[str, str]:
    """Each stem's plain letters, and the stem as the list writes it."""
    text = (Path(__file__).with_name("lists") / f"{language}.txt").read_text("utf-8")
    return {stem.replace("-", "").lower(): stem for stem in re.sub("#.*", "", text).split()}
