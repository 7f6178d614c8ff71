"""German: a vowel, a doubled vowel or a diphthong is a syllable. The ending -tion is said as one."""

from hayloft.words.syllables.german_parts import known_parts
from hayloft.words.syllables.spelling import VOWEL, Spelling, Token

_SILENT = "_"
"""Stands in a token's plain letters for a vowel letter that makes no syllable."""
_DIPHTHONG = "eau(?=[sx]?$)|[ae][iuy]|äu|ie|aa|ee|oo|ou|oy"
_BORROWED = (
    "(?<=kak)ao|(?<=t)oa(?=st)|(?<=t)ea(?=ms?$|m[^aeiou]|k)|(?<=j)ea(?=ns)|(?<=[tsx])io(?=n)"
    "|oi(?=r|ss|l[el]|nt|$)|(?<=g)ue(?=tt|rr)|oa(?=rd|ch)"  # Toi-let-te, Crois-sant, Board
    "|(?<=[dt]r)ea(?=m)|(?<=[dhl])ea(?=d)|(?<=fr)ea(?=k)|(?<=nd)l$"  # Stream, Head-set, Dirn-dl
)
_I_THEN_E = "famil|lin|pin|kastan|geran|petersil|lil|dahl|fol|^ser|öd|mum|stud|akt|bakter|präm|hortens|mobil"

SPELLING = Spelling(
    sound=f"(?<=q)u(?:{_DIPHTHONG}|{VOWEL})|{_BORROWED}|{_DIPHTHONG}|^y{VOWEL}|{VOWEL}",
    onset="sch[lmnrw]?|s[pt]r|pf[lr]|[bdfgkpt]r|[bfgkp]l|zw|c[hklr]|[gpt]h|.",
    apart=(
        "(?:e|(?<![bdmrs])ä)(?=ums?$)|sch(?=ler)|e(?=en$)",  # Mu-se-um, I-de-en
        "(?<=...)(?<!sch)i(?=en$)|(?<=fer)i(?=en)|(?<=..[lmns])i(?=ens$)",  # Fe-ri-en
        f"(?:{_I_THEN_E})i(?=e(?![rbfß]))",  # Fa-mi-li-e
        "(?:arr|prem)i(?=ere)|(?:nes|[lg]ar|tar)i(?=er(?:in|innen|n|s)?$)",  # Kar-ri-e-re
        "(?<!w)a(?=isch|ismus|ist(?:in|en)?$)|e(?=ismus)",  # ar-cha-isch
        "(?<!v)i(?=ell)|(?<=[lrtz])i(?=en[tz])",  # Pa-ti-ent
        "^(?:un)?[bg]e(?=ur|un|imp|irr|inh|end|erd|erb|ehr|eil|eig|ein|eng)",  # be-ei-len
        f"^(?:ver|zer|auf|aus|über|durch)(?=..)|^[bg]e(?=s[pt](?!e[nrs]?$|ern){VOWEL})",
        "^ko(?=oper|ord)",  # ko-or-di-nie-ren
        "(?<=..)(?=lich|lein|ling|heit)",
    ),
    spare=("(?<=i)e(?=n?$)", "(?<=i)o", "(?<=e)[eu]", "(?<=i)e"),
)


def pieces(token: Token) -> list[Token]:
    """The word, cut at its joints and where its stems show a cut."""
    plain, cuts = list(token.plain), []
    for at, written in known_parts(token.plain):
        cuts.append(at)
        for character in written:
            if character == "-":
                cuts.append(at)
                continue
            if character.isupper():
                plain[at] = _SILENT
            at += 1
    return Token(token.letters, "".join(plain)).split(cuts)
