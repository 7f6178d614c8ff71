"""English: the CMU dictionary gives the count and the stresses, which with the spelling place the cuts.

A compound, a prefix or a suffix is first cut off at its joint.
A word that the dictionary lacks is counted from the stem or the two words in it, and failing that by rule.
"""

import gzip
import re
from functools import cache
from itertools import pairwise, product
from pathlib import Path

from hayloft.engine.errors import HayloftError
from hayloft.words.syllables.spelling import VOWEL, Spelling, Token
from hayloft.words.syllables.stems import LONGEST_WORD, stems

TABLE = Path(__file__).parents[1] / "generated" / "english-stresses.txt.gz"
"""Written by web/english-syllables.js, which describes its lines."""

_CONSONANT = "[bcdfghjklmnpqrstvwxz]"
_AFTER_SYLLABIC = f"(?<={_CONSONANT}[lr])(?<![lrw]l)(?<!rr)"  # ta-ble, a-cre
_SUFFIX = "(?:ly|ful|fully|less|lessly|ness|ments?|some|man|men)"
_ENDING = re.compile(f"(?<!s)s|es|ed|ing|ings|er|ers|est|{_SUFFIX}")
_PREFIX = re.compile("re|pre|de|un|non|mis|dis|out|mid|sub|co")
_LIGHT_PREFIX = re.compile("a|be|de|re|pre")
_HEAVY_PREFIX = re.compile(
    "un|in|non|mis|dis|sub|inter|super|over|under|out|up|fore|mid|tele|micro|anti|semi|trans"
)
_CLEAR_SUFFIX = re.compile(f"{_SUFFIX}|(?:let|ling|hood|ship|ward|dom)s?")
_VOWEL_SUFFIX = re.compile("ings?|ers?|est|ish|e[dns]|y|able")
_ONSET = re.compile(
    f"(?:s?[ptc]r|[bdfg]r|[bcfgps]l|spl|[st]hr|sch|s[ckmnptw]|[dt]w|s?qu|[cpstw]h|wr|kn|[^aeioux]){VOWEL}"
)
_STAYS_OPEN = re.compile(
    "(?:(?<=[aeiou].)|(?<=[aeiou]..)|(?<=[aeiou]))a.[aio]s?$|.[cgst]i[aeou]"
)  # ba-na-na, po-si-tion
_VOWEL_TEAM = "eau|eye|uoy|[aeo]y|[aeo]w(?!i)|[aeo][iu]|e[ae]|o[aeo]|[aiu]e|ui"

SPELLING = Spelling(
    sound=(
        f"(?<=[qg])u(?:{_VOWEL_TEAM}|[aeioy])|(?<=[cghstx])i(?:ou|o|a(?!t))|(?<=ll)io|(?<=[cg])eou"
        f"|{_VOWEL_TEAM}|^y{VOWEL}u?|{VOWEL}|(?<=s)m(?=s?$)|(?<=[ds])n(?=t$)"
    ),
    onset=f"(?<={_CONSONANT})(?<!s)s[ptw]|s?[ptc]r|[bdfg]r|[bcfgp]l|thr|[cgpstw]h|(?<!c)k|[^kx]",
    apart=(
        f"{VOWEL}(?=ings?$)|([^aeiou])(?!\\1)[^aeioulr](?=ings?$)",  # go-ing, jump-ing
        "(?<=..)i(?=e(?:r|st|rs)$)|sci(?=en)|[aeo]y(?=e(?:r|st)$)",  # hap-pi-er
        "(?<=..)(?=[bdfgptzc]le[sd]?$)",  # ap-ple, nee-dle
        "^co(?=oper|ord|inc|ex)|^[dm]is(?=[cpt])",  # co-or-di-nate
        r"([bdfgptz])(?=\1ling)",  # pad-dling
        "tch|ch(?=ers?$)|[ds](?=nt$)",
        f"(?<=...)(?<![bfp])(?={_SUFFIX}$)",
    ),
    mute=(
        f"(?!{_AFTER_SYLLABIC})(?<={_CONSONANT})(?:e$|(?<![td])ed$|(?<![scxzg])(?<![cs]h)es$|e{_SUFFIX}$)"
        "|(?<=[gq])ue[sd]?$|(?<=ic)ally$"
    ),
    weak=(
        f"(?!{_AFTER_SYLLABIC})e[sd]?$|(?<=bus)i",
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
    return _cut(token, max(1, min(_count(token), len(token.letters))))


def pieces(token: Token) -> list[Token]:
    """The word, cut at its joints."""
    joint = _joint(token)
    return [piece for half in token.split([joint]) for piece in pieces(half)] if joint else [token]


def is_in_dictionary(token: Token) -> bool:
    return bool(_entry(token))


def _cut(token: Token, count: int) -> list[str]:
    if joint := _joint(token):
        halves = token.split([joint])
        for shares in product(*map(_counts, halves)):
            # The dictionary hears three in "fireplace", though it lets "fire" have one.
            if sum(shares) == count or (sum(shares) < count and count in _sums(halves)):
                return [
                    part for half, share in zip(halves, shares, strict=True) for part in _cut(half, share)
                ]
    ways = _ways(token) or _ways(_stem(token) or token)
    beats = next((way for way in ways if len(way) == count), "")
    if at := _light_prefix(token, beats):
        return [token[:at].text, *SPELLING.cut(token[at:], count - 1, _seams(token[at:], beats[1:]))]
    return SPELLING.cut(token, count, _seams(token, beats))


def _seams(token: Token, beats: str) -> tuple[int, ...]:
    """The cuts that the stresses and the endings ask for."""
    plain = token.plain
    seams = [
        at for at in range(3, len(plain)) if _VOWEL_SUFFIX.fullmatch(plain, at) and _takes_ending(plain, at)
    ]
    hearts = SPELLING.hearts(plain, len(beats)) if beats else []
    for beat, ((start, end), (following, _)) in zip(beats, pairwise(hearts), strict=False):
        short = beat == "s" or (beat == "o" and plain[start] == "o")
        stays_open = _STAYS_OPEN.match(plain, start)
        if swallowed := re.fullmatch(f"({_CONSONANT}+)[aeo]r", plain[end:following]):  # ev-ery, dif-ferent
            seams.append(end + (short or len(swallowed[1]) > 1))
        elif short and re.fullmatch("s?[ptc]r|[bdfg]r|[bcfgp]l", plain[end:following]):
            seams.append(end + 1)  # os-trich, ig-loo
        elif short and not stays_open and re.fullmatch(f"[cst]h|{_CONSONANT}", plain[end:following]):
            seams.append(
                following
            )  # A short, stressed vowel keeps the consonant after it: lem-on, but ti-ger.
    return tuple(seams)


def _takes_ending(plain: str, at: int) -> bool:
    """Whether the word is a whole stem and an ending: teach-er, but not corn-er or hop-ing."""
    stem, everyday = plain[:at], stems("en")
    would_double = re.fullmatch(f"{_CONSONANT}*[aeiou][^aeiouwxy]", stem)
    return stem in everyday and not would_double and plain.removesuffix("s") not in everyday


def _light_prefix(token: Token, beats: str) -> int:
    """The end of a prefix that leaves every consonant to the stressed syllable: a-sleep, be-tween."""
    prefix = _LIGHT_PREFIX.match(token.plain)
    if not prefix or not re.match("u[slo]" if prefix[0] == "a" else "[ul][slo]", beats):
        return 0
    fits = _ONSET.match(token.plain, prefix.end()) and len(token.plain) - prefix.end() >= len(beats)
    return prefix.end() if fits else 0


def _ways(token: Token) -> list[str]:
    entry = _entry(token)
    return entry.split(",") if entry else []


def _count(token: Token) -> int:
    if not _entry(token) and (joint := _joint(token)):
        return sum(map(_count, token.split([joint])))
    return _counts(token)[0]


def _counts(token: Token) -> list[int]:
    """The counts that the word may have. Of the dictionary's, the one that the spelling shows comes first."""
    ruled = SPELLING.count(token)
    if allowed := [len(way) for way in _ways(token)]:
        return sorted(allowed, key=lambda count: count != ruled)
    if stem := _stem(token):
        return [max(1, ruled + _counts(stem)[0] - SPELLING.count(stem))]
    return [ruled]


def _sums(halves: list[Token]) -> set[int]:
    return set(map(sum, product(*map(_counts, halves))))


def _bases(plain: str) -> list[str]:
    """What the word would be without each ending that it may have."""
    bases = []
    for end in range(len(plain) - 1, 2, -1):
        if _ENDING.fullmatch(plain, end):
            stem = plain[:end]
            with_e = [stem + "e"] if plain[end] in "ei" else []
            bases += [re.sub("ie?$", "y", stem), re.sub(r"(.)\1$", r"\1", stem), stem, *with_e]
    return bases


def _stem(token: Token) -> Token | None:
    """The dictionary's word that this one adds an ending to."""
    known = (base for base in _bases(token.plain) if len(base) > 3 and base in _table(TABLE))
    return next((Token(tuple(base), base) for base in known), None)


def _is_everyday(plain: str) -> bool:
    return any(form in stems("en") for form in (plain, *_bases(plain)))


def _joint(token: Token) -> int | None:
    """Where the second part of the word starts: pine-apple, un-able, pig-let."""
    plain = token.plain
    if plain in stems("en") or plain.removesuffix("s") in stems("en") or len(plain) > LONGEST_WORD:
        return None
    counts = {len(way) for way in _ways(token)}
    for is_joint in (_joins_everyday_words, _joins_an_affix, _joins_any_words):
        for at in range(2, len(plain) - 1):
            if is_joint(token, at) and (not counts or counts & _sums(token.split([at]))):
                return at
    return None


def _joins_everyday_words(token: Token, at: int) -> bool:
    head, tail = token.plain[:at], token.plain[at:]
    linked = (
        at > 3 and head.endswith("s") and head[:-1] in stems("en") and not _entry(token[at - 1 :])
    )  # sports-man
    if head == "re" and len(tail) > 3 and not _entry(token).startswith("s"):  # re-start, not rest-art
        return _is_everyday(tail) and not _is_everyday(token.plain) and _is_stressed(token, at)
    if head not in stems("en") and not linked:
        return False
    if not _is_everyday(tail) or (_is_everyday(token.plain) and not _CLEAR_SUFFIX.fullmatch(tail)):
        return False
    return (at > 2 and not re.match(VOWEL, tail) and not _parts_one_sound(token, at, "")) or _is_stressed(
        token, at
    )


def _joins_an_affix(token: Token, at: int) -> bool:
    head, tail = token[:at], token[at:]
    if _CLEAR_SUFFIX.fullmatch(tail.plain):
        return head.plain in stems("en")
    if len(tail.plain) < 3 or _is_everyday(token.plain):
        return False
    if head.plain in ("re", "pre", "de", "co") and re.match(VOWEL, tail.plain):  # re-open
        return _is_everyday(tail.plain) and _is_stressed(token, at)
    is_long_u = head.plain == "un" and _entry(token).startswith("l")  # unit
    is_word = _entry(tail) or _stem(tail)
    return bool(
        _HEAVY_PREFIX.fullmatch(head.plain) and is_word and not is_long_u and _is_stressed(token, at, 2)
    )


def _joins_any_words(token: Token, at: int) -> bool:
    head, tail = token[:at], token[at:]
    if len(tail.plain) < 4 or tail.plain == "ally":
        return False
    if not (_entry(token) or _stem(token)):
        return bool(
            (_PREFIX.fullmatch(head.plain) or (at > 3 and _entry(head))) and (_entry(tail) or _stem(tail))
        )
    # The dictionary is full of surnames, so most words can be made of two others by chance.
    long_enough = at > 3 or (head.plain in stems("en") and _is_stressed(token, at))
    silent_e = re.fullmatch(f"(?![dr]e){_CONSONANT}+[aeiou]{_CONSONANT}e", head.plain)
    opens = silent_e or _ONSET.match(tail.plain)
    if not (long_enough and opens and _entry(head) and _entry(tail)) or _is_everyday(token.plain):
        return False
    fits = _counts(head)[0] + _counts(tail)[0] == _counts(token)[0]
    return fits and not _parts_one_sound(token, at, "|ng|ss|[^aeious]st")


def _parts_one_sound(token: Token, at: int, more: str) -> bool:
    return bool(re.search(f"(?:[cgpt]h|(?<!s)sh|ck{more})$", token.plain[: at + 1]))


def _is_stressed(token: Token, at: int, within: int = 1) -> bool:
    """Whether one of the first syllables from `at` on is stressed, as far as the dictionary knows."""
    before = _counts(token[:at])[0]
    return all(way[before : before + within].strip("u") for way in _ways(token)[:1])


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
