"""Polish: every vowel is a syllable, but for an i before another vowel, and the u of au and eu."""

import re

from hayloft.words.syllables.spelling import VOWEL, Spelling, Token
from hayloft.words.syllables.stems import LONGEST_WORD, stems

_CLOSED_PREFIX = re.compile(
    "przed|przeciw|ponad|nad|pod|od|ob|roz|bez|współ|pół|śród|trój|ćwierć|super|kontr|naj"
)
_OPEN_PREFIX = re.compile("prze|przy|poza|między|anty|dwu|pra|nie|roze|ode|pode|obe|wy|za|na|po|do|[ou]")
_NOT_A_PREFIX = re.compile(
    # po-dróż, na-dzieja, o-brazek and o-błok begin with po-, na- and o-; in ro-zumie no one hears a joint.
    "(?:po|na|o)d(?:z(?![nywbg]|iem|ew)|[źż](?!yw))|pod(?:ró[żz]|rap|wór|wor|wój|woj|wie[cż]z|much|pł?$|łuż|reptał)"
    "|ob(?:r(?:a[zżcb]|o[nń]|oż|us|ącz|ęcz|ok|o[tć]|ót)|rz|ł[ou]k|łocz)|odr(?:[ayę]$|obin)"
)
_SUFFIX = re.compile("(?:s[ktn]|stw|ści|tk|sz[lł]|sł)[aąeęiouy]*(?:ch|mi?|j|go|mu)?")
_FIRST_HALF = re.compile(f".*{VOWEL}.*[^aeouy]o|wielka|obieży|cudzy|wiary|zmartwych")
"""A compound's first half ends in o: wodo-spad."""
_BORROWED = (
    "(?<=[bfjw])ee|(?<=gl)oo|(?<=[bcf])oo(?=[klt])|(?<=l)ea(?=s[iy])|(?<=[lpb])[ao]y|(?<=[ds])ea(?=ler)"
)
"""English spellings of one vowel: week-end, ig-loo, lea-sing."""

SPELLING = Spelling(
    sound=f"{_BORROWED}|(?<!q)(?:i?[ae]u|i?{VOWEL})|(?<=q)u{VOWEL}?",
    onset="s[kt]w|s?[ptk](?:rz|[rlł])(?<!tl)|(?:[bdgfw]|ch)(?:rz|r)|[bg][lł]|s[ptk]|szcz|[cdrs]z|[cdsz]j|d[żź]|ch|.",
    apart=(
        # A prefix before a stem in u: na-u-ka, za-u-fać, nie-u-wa-ga.
        "^(?:nie)?(?:do|po|wy|prze|przy|od|pod|na|za|o)?(?:na(?!ut)|za|prze|pra|poza)(?=u)",
        "^(?:naj)?nie(?=u)",
        "e(?=um$|usz)",
        "j(?=śc)",
        # An r and a z that are said apart: mar-znąć.
        "mar(?=z[nłl])|(?<=mie)r(?=zi)|(?<=^ta)r(?=zan(?:a|em|owi)?$)|^er(?=zac)",
    ),
)


def pieces(token: Token) -> list[Token]:
    """The word, cut after its prefixes and at a compound's joint."""
    joint = _joint(token.plain) if len(token.plain) <= LONGEST_WORD else None
    return [token[:joint], *pieces(token[joint:])] if joint else [token]


def _joint(plain: str) -> int | None:
    closed = _CLOSED_PREFIX.match(plain)
    if closed and not _NOT_A_PREFIX.match(plain):
        rest = plain[closed.end() :]
        if _starts_a_root(rest) or re.match(f"(?!{VOWEL}).+{VOWEL}", rest):
            return closed.end()
    for at in range(1, len(plain) - 2):
        head, rest = plain[:at], plain[at:]
        if _OPEN_PREFIX.fullmatch(head) and (_starts_a_root(rest) or (head == "nie" and _joint(rest))):
            return at
        if _FIRST_HALF.fullmatch(head) and _starts_a_root(rest) and not _SUFFIX.fullmatch(rest):
            return at
    return None


def _starts_a_root(rest: str) -> bool:
    return bool(re.search(VOWEL, rest)) and any(rest[:end] in stems("pl") for end in range(2, 8))


def join_prepositions(words: list[Token]) -> list[Token]:
    """The words w and z have no vowel, and are said with the next one."""
    joined: list[Token] = []
    for word in words:
        if joined and joined[-1].plain in ("w", "z"):
            joined[-1] += word
        else:
            joined.append(word)
    return joined
