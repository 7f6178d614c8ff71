"""English: the CMU dictionary gives the count, and spelling rules place the cuts.

A word that the dictionary lacks is counted from the stem or the two words in it, and failing that by rule.
"""

import gzip
import re
from functools import cache
from pathlib import Path

from hayloft.engine.errors import HayloftError
from hayloft.words.syllables.spelling import VOWEL, Spelling, Token

TABLE = Path(__file__).parents[1] / "generated" / "english-syllables.txt.gz"
"""Written by web/english-syllables.js, which describes its lines."""

_CONSONANT = "[bcdfghjklmnpqrstvwxz]"
_AFTER_SYLLABIC = f"(?<={_CONSONANT}[lr])(?<![lrw]l)(?<!rr)"  # ta-ble, a-cre
_SUFFIX = "(?:ly|ful|fully|less|lessly|ness|ments?|some|man|men)"
_ENDING = re.compile(f"(?<!s)s|es|ed|ing|ings|er|ers|est|{_SUFFIX}")
_PREFIX = re.compile("re|pre|de|un|non|mis|dis|out|mid|sub|co")
_VOWEL_TEAM = "eau|eye|[aeo]y|[aeo]w(?!i)|[aeo][iu]|e[ae]|o[aeo]|[aiu]e|ui"

SPELLING = Spelling(
    sound=(
        f"(?<=[qg])u(?:{_VOWEL_TEAM}|[aeioy])|(?<=[cghstx])i(?:ou|o|a(?!t))|(?<=ll)io|(?<=[cg])eou"
        f"|{_VOWEL_TEAM}|^y{VOWEL}u?|{VOWEL}|(?<=s)m(?=s?$)|(?<=[ds])n(?=t$)"
    ),
    onset=f"(?<={_CONSONANT})(?<!s)s[pt]|s?[ptc]r|[bdfg]r|[bcfgp]l|thr|[cgpstw]h|(?<!c)k|[^kx]",
    apart=(
        f"{VOWEL}(?=ings?$)|([^aeiou])(?!\\1)[^aeioulr](?=ings?$)",  # go-ing, jump-ing
        "(?<=..)i(?=e(?:r|st|rs)$)|sci(?=en)|[aeo]y(?=e(?:r|st)$)",  # hap-pi-er
        "(?<=[^aeiou])(?<=..)(?=[bdfgptzc]le[sd]?$)",  # ap-ple
        "tch|ch(?=ers?$)|[ds](?=nt$)",
        f"(?<=...)(?<![bfp])(?={_SUFFIX}$)",
    ),
    mute=(
        f"(?!{_AFTER_SYLLABIC})(?<={_CONSONANT})(?:e$|(?<![td])ed$|(?<![scxzg])(?<![cs]h)es$|e{_SUFFIX}$)"
        "|(?<=[gq])ue[sd]?$|(?<=ic)ally$"
    ),
    weak=(
        f"(?!{_AFTER_SYLLABIC})e[sd]?$",
        f"(?<={VOWEL}{_CONSONANT}|dg|[ru]s)e{_CONSONANT}(?!$)",
        f"i{VOWEL}",
        f"{VOWEL}[rl]{VOWEL}",
    ),
    spare=(
        "(?<=i)[aeo]",
        "(?<=[^gq][eu])[aeiou]",
        "e(?=[sd]?$)",
        "(?<=o)[ei]",
        "(?<=[bcdfgkptz])l(?=[iy])",
        "(?<=[iu])[rl]",
    ),
)


def syllables(token: Token) -> list[str]:
    if joint := _joint(token):
        return syllables(token[:joint]) + syllables(token[joint:])
    # A short, stressed first vowel keeps the consonant after it: lem-on, but ti-ger.
    closed = re.match(f"{_CONSONANT}*(?:ea|oo|[aeiou])(?:[cst]h|{_CONSONANT})(?={VOWEL})", token.plain)
    count = max(1, min(_count(token), len(token.letters)))
    short = _entry(token).endswith("!") and count >= SPELLING.count(token)
    return SPELLING.cut(token, count, (closed.end(),) if closed and short else ())


def _count(token: Token) -> int:
    """Where the dictionary allows several counts, the one that the spelling shows wins."""
    ruled = SPELLING.count(token)
    if allowed := [int(digit, 36) for digit in _entry(token).rstrip("!")]:
        return ruled if ruled in allowed else allowed[0]
    if stem := _stem(token):
        return ruled + _count(stem) - SPELLING.count(stem)
    return ruled


def _stem(token: Token) -> Token | None:
    """The dictionary's word that this one adds an ending to."""
    for end in range(len(token.plain) - 1, 3, -1):
        if _ENDING.fullmatch(token.plain, end):
            stem = token.plain[:end]
            with_e = [stem + "e"] if token.plain[end] in "ei" else []
            for plain in (re.sub("i$", "y", stem), re.sub(r"(.)\1$", r"\1", stem), stem, *with_e):
                if plain in _table(TABLE):
                    return Token(tuple(plain), plain)
    return None


def _joint(token: Token) -> int | None:
    """Where the second word of a compound starts: pine-apple, butter-fly, re-armed."""
    plain, known = token.plain, _entry(token) or _stem(token)
    for at in range(2, len(plain) - 3):
        head, tail = token[:at], token[at:]
        if known:
            # The dictionary is full of surnames, so most words can be made of two others by chance.
            silent_e = re.fullmatch(f"(?![dr]e){_CONSONANT}+[aeiou]{_CONSONANT}e", head.plain)
            opens = silent_e or re.match(f"{_CONSONANT}{{1,3}}{VOWEL}", tail.plain)
            inseparable = re.search("(?:[cgpt]h|(?<!s)sh|ck|ng|ss|[^aeious]st)$", plain[: at + 1])
            plausible = at > 3 and opens and not inseparable and _entry(head) and _entry(tail)
            if plausible and _count(head) + _count(tail) == _count(token):
                return at
        elif _PREFIX.fullmatch(head.plain) or (at > 3 and _entry(head)):
            is_word = tail.plain != "ally" and (_entry(tail) or _stem(tail))
            if is_word:
                return at
    return None


def _entry(token: Token) -> str:
    table = _table(TABLE)
    with_apostrophes = re.sub(r"[^\w']", "", token.text.lower().replace("’", "'"))
    return table.get(with_apostrophes) or table.get(token.plain, "")


@cache
def _table(path: Path) -> dict[str, str]:
    try:
        lines = gzip.decompress(path.read_bytes()).decode().splitlines()
    except (OSError, EOFError) as error:
        raise HayloftError(
            f"The table of English syllables cannot be read from {path}. "
            "To write it, build the page: python scripts/build_page.py build"
        ) from error
    return {word: entry for entry, *words in map(str.split, lines) for word in words}
