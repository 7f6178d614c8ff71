"""Takes a German word apart into prefixes, stems and suffixes: Haus-auf-gabe, Geburts-tag, Mäus-chen.

Each way to read the word has a cost, and the cheapest wins. A stretch that is not in the list costs more
for each letter, so one known half is enough to find a joint.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, lru_cache

from hayloft.words.syllables.spelling import VOWEL
from hayloft.words.syllables.stems import LONGEST_WORD, stems

Parts = tuple[tuple[int, str], ...]
"""Where each part starts, and its stem as the list writes it, or "" for any other part."""


class _Kind(Enum):
    START = auto()
    WEAK_PREFIX = auto()
    """Many words begin with its letters by chance."""
    PREFIX = auto()
    INNER_PREFIX = auto()
    """Opens the second half of a compound."""
    SHORT_STEM = auto()
    STEM = auto()
    UNKNOWN = auto()


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_Step = tuple[int, _Kind, float, str]
"""A part's end, kind, cost and written stem."""
_PREFIX_KINDS = (_Kind.WEAK_PREFIX, _Kind.PREFIX)
_STEM_KINDS = (_Kind.SHORT_STEM, _Kind.STEM)

_WEAK_PREFIXES = _set("ab an be bei da dar ein emp er ge her hin in um un ur zu")
_PREFIXES = _set(
    "auf aus außer durch ent fort gegen hinter miss mit nach neben über unter ver vor vorder weg wider "
    "wieder zer zurück zusammen zwischen"
)
_DIRECTIONS = _set("auf aus ab an ein um über unter")
"""These may also end a word: berg-auf, hin-ein."""
_SUFFIXES = _set("chen lein lich ling heit keit schaft haft sam bar nis niss tum tüm wärts")
_TELLING = _set("uhr arzt apfel ofen insel eimer eule adler auto öl")
"""Stems with a first vowel whose letters are hardly ever met by chance."""
_LINKED = re.compile("(?:ling|ung|heit|keit|schaft|tum|ion|tät)s$")
"""These take an s before the next stem."""
_ENDING = re.compile(
    "(?:el|er|l(?=[eiu])|r(?=ig|ung|er|in))?"
    "(?:(?:ig|isch|ung|ier|inn?)?(?:end)?(?:(?:er|e?s?t)?e[mnrs]?|e?s?t|test|e[nr]s|ern|n|s)?|(?<=er)ei(?:en)?)"
)
_LONGEST_ENDING = 9
_ENDING_COSTS = {"": 0, "en": 1.5, "er": 1.5, "s": 2.5}
"""Puppen-ecke, not Puppe-necke; Berg-station, not Bergs-tation."""
_EGG = re.compile("(?:oster|hühner|saurier|adler)ei(?:ern?|s)?$")
"""Here -ei is the noun, and not the ending of Zauberei."""
_OPENS = re.compile(
    f"(?:sch[lmnrw]?|s[pt]r?|spl|sk|pf[lr]?|[bdfgkpt]r|[bfgkp]l|kn|zw|qu|ch|[pt]h|[bdfghjklmnprstvwz]){VOWEL}"
)
_OPENS_CLEARLY = re.compile("au|ei")
_ONE_SOUND = re.compile("sch|c[hk]|[ae][iu]|äu|ie|aa|ee|oo|(?<=i)on|.[^aeiou]ien$")
_CLOSES = re.compile(
    f"{VOWEL}h?(?:[lr]?[lmnr])?(?:s?ch|ck|ng|[pt]?[fz]|tsch|ss|ff|pp|tt|[bdgkpstßx])?(?:s?t|s|ts)?$"
)
_NO_UMLAUT = str.maketrans("äöü", "aou")


@lru_cache(maxsize=1024)
def known_parts(plain: str) -> Parts:
    @cache
    def cheapest(start: int, before: _Kind) -> tuple[float, Parts]:
        if start == len(plain):
            return (float("inf") if before in (*_PREFIX_KINDS, _Kind.INNER_PREFIX) else 0), ()
        ways: list[tuple[float, Parts]] = [(float("inf"), ())]
        for end, kind, cost, written in _steps(plain, start, before):
            later_cost, later = cheapest(end, kind)
            ways.append((cost + later_cost, ((start, written), *later)))
        return min(ways, key=lambda way: way[0])

    return cheapest(0, _Kind.START)[1] if len(plain) <= LONGEST_WORD else ()


def is_one_stem(plain: str) -> bool:
    """Whether the word is one listed stem, with or without an ending."""
    parts = known_parts(plain)
    return len(parts) == 1 and bool(parts[0][1])


def _steps(plain: str, start: int, before: _Kind) -> Iterator[_Step]:
    """Each part that may start here."""
    if before is _Kind.UNKNOWN and _ONE_SOUND.match(plain, start - 1):
        return
    rest = plain[start:]
    if rest in _DIRECTIONS and before in _PREFIX_KINDS:
        yield len(plain), _Kind.STEM, 6, ""
    elif rest in _DIRECTIONS and before in _STEM_KINDS and rest not in ("an", "ein", "um"):
        yield len(plain), _Kind.STEM, 10, ""
    for end in range(len(plain), start + 1, -1):
        part = plain[start:end]
        yield from _stem_steps(plain, start, end, before)
        if part in _SUFFIXES and before in (*_STEM_KINDS, _Kind.UNKNOWN) and not rest.startswith("samt"):
            yield from ((stop, _Kind.STEM, 5 + more, "") for stop, more in _endings(plain, end, False))
        if part in _PREFIXES or part in _WEAK_PREFIXES:
            if before is _Kind.START or before in _PREFIX_KINDS:
                kind = _Kind.PREFIX if part in _PREFIXES else _Kind.WEAK_PREFIX
                yield end, kind, 6 if before is _Kind.WEAK_PREFIX else 4.5, ""
            elif part in _PREFIXES or before is not _Kind.UNKNOWN:
                yield end, _Kind.INNER_PREFIX, 10 if before is _Kind.UNKNOWN else 6, ""
        if _may_be_a_stem(part, before) and (end == len(plain) or _CLOSES.search(part)):
            yield end, _Kind.UNKNOWN, 8 + 3 * len(part) + 4 * (before is _Kind.SHORT_STEM), ""


def _stem_steps(plain: str, start: int, end: int, before: _Kind) -> Iterator[_Step]:
    part = plain[start:end]
    written = stems("de").get(part) or stems("de").get(part.translate(_NO_UMLAUT))
    if not written:
        return
    short = len(part) < 4
    cost = 10.0 + short + (len(part) < 3) + (part not in stems("de")) / 2
    if before is _Kind.UNKNOWN and written in _TELLING:
        cost = 8
    elif before is _Kind.UNKNOWN:  # Short stems, and those that open with a vowel, turn up by chance.
        cost += 6 * short + 7 * bool(re.match(VOWEL, part) and not _OPENS_CLEARLY.match(part))
        cost += 9 * bool(start < 5 and re.match(VOWEL, part))
    for stop, more in _endings(plain, end, True):
        if not written.endswith("E") or plain[end:stop] in ("", "s"):  # The e of Creme is said in "cremen".
            yield stop, _Kind.SHORT_STEM if short else _Kind.STEM, cost + more, written


def _endings(plain: str, start: int, of_stem: bool) -> Iterator[tuple[int, float]]:
    """Where an ending or the linking letters may stop, and the cost."""
    for stop in range(start, min(start + _LONGEST_ENDING, len(plain)) + 1):
        ending = plain[start:stop]
        if not _ENDING.fullmatch(plain, start, stop) or (ending and _EGG.search(plain, 0, stop)):
            continue
        if ending and _LINKED.search(plain, 0, stop):
            yield stop, -1
        elif not plain.startswith("sch", stop - 1) or (of_stem and not ending):  # Mäus-chen, but Men-schen
            yield stop, _ENDING_COSTS.get(ending, 1.5 + len(ending) / 4)


def _may_be_a_stem(part: str, before: _Kind) -> bool:
    if before is _Kind.START:
        return len(part) > 2
    if before in (_Kind.UNKNOWN, _Kind.INNER_PREFIX) or len(part) < 4:
        return False
    if re.match(VOWEL, part):
        return before is _Kind.PREFIX or (before is _Kind.STEM and bool(_OPENS_CLEARLY.match(part)))
    return bool(_OPENS.match(part))
