"""English: the CMU dictionary gives the count and spelling rules place the cuts, or guess both."""

import gzip
import re
from functools import cache
from pathlib import Path

from hayloft.engine.errors import HayloftError
from hayloft.words.syllables.spelling import VOWEL, Spelling, Token

TABLE = Path(__file__).parents[2] / "server" / "page" / "english-syllables.txt.gz"
"""Written by web/english-syllables.js, which describes its lines."""

_CONSONANT = "[bcdfghjklmnpqrstvwxz]"
_SYLLABIC_L = f"(?<={_CONSONANT}[lr])(?<![lrw]l)(?<!rr)"
_SUFFIX = "(?:ly|ful|fully|less|ness|ments?|some|man|men)"

SPELLING = Spelling(
    sound=(
        f"(?<=[qg])u[aeio]y?|(?<=q)uy|(?<=[cgstx])i(?:ou|o|a(?!t))|(?<=ll)io|eau|(?<=[cg])eou|eye|[aeo]y|[aeo]w(?!i)"
        f"|[aeo][iu]|e[ae]|o[aeo]|[iu]e|ui|^y{VOWEL}u?|{VOWEL}|(?<=s)m(?=s?$)"
    ),
    onset="s?[ptc]r|[bdfg]r|[bcfgp]l|thr|[cpstw]h|(?<!c)k|[^kx]",
    apart=(
        f"{VOWEL}(?=ings?$)",
        "(?<=..)i(?=e(?:r|st|rs)$)",
        "(?<=[^aeiou])(?<=..)(?=[bdfgptzc]le[sd]?$)",
        f"(?<=...)(?={_SUFFIX}$)",
    ),
    mute=(
        f"(?!{_SYLLABIC_L})(?<={_CONSONANT})"
        f"(?:e$|(?<![td])ed$|(?<![scxzg])(?<![cs]h)es$|(?<={VOWEL}.)e{_SUFFIX}$)|(?<=[gq])ue[sd]?$|(?<=ic)ally$"
    ),
    weak=("e[sd]?$", f"(?<={VOWEL}{_CONSONANT})e{_CONSONANT}", f"i{VOWEL}", f"{VOWEL}[rl]{VOWEL}"),
    spare=(
        "(?<=i)[aeo]",
        "(?<=[eu])[aeiou]",
        "e(?=[sd]?$)",
        "(?<=o)[ei]",
        "(?<=[iu])[rl]",
        "(?<=[td])n(?=t$)",
    ),
)


def syllables(token: Token) -> list[str]:
    entry = _entry(token)
    count = min(_count(token), len(token.letters))
    if joint := _joint(token, count):
        return syllables(token[:joint]) + syllables(token[joint:])
    # A short, stressed first vowel keeps the consonant after it: lem-on, but ti-ger.
    closed = re.match(f"{_CONSONANT}*(?:ea|[aeiou])(?:[cst]h|{_CONSONANT})(?={VOWEL})", token.plain)
    return SPELLING.cut(token, count, (closed.end(),) if closed and entry.endswith("!") else ())


def _count(token: Token) -> int:
    """Where the dictionary allows several counts, the one that the spelling shows wins."""
    ruled = SPELLING.count(token)
    allowed = [int(digit, 36) for digit in _entry(token).rstrip("!")]
    return allowed[0] if allowed and ruled not in allowed else ruled


def _joint(token: Token, count: int) -> int | None:
    """Where a compound's first word ends in a silent e: pine-ap-ple, grape-fruit."""
    first = re.match(f"(?![dr]e){_CONSONANT}+[aeiou]{_CONSONANT}e(?=....)", token.plain)
    if not first:
        return None
    head, tail = token[: first.end()], token[first.end() :]
    known = _entry(head) and _entry(tail)
    fits = known and _count(head) == 1 and (not _entry(token) or 1 + _count(tail) == count)
    return first.end() if fits else None


def _entry(token: Token) -> str:
    table = _table(TABLE)
    written = re.sub("[^a-z']", "", token.text.lower().replace("’", "'")) if token.plain.isascii() else ""
    return table.get(written if len(written) >= len(token.plain) else "") or table.get(token.plain, "")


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
