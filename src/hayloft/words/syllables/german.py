"""German: a vowel, a doubled vowel or a diphthong is a syllable. The ending -tion is said as one."""

from hayloft.words.syllables.spelling import VOWEL, Spelling

_DIPHTHONG = "eau(?=[sx]?$)|[ae][iuy]|äu|ie|aa|ee|oo|ou"
_BORROWED = "(?<=kak)ao|(?<=t)oa(?=st)|(?<=t)ea(?=ms?$|m[^aeiou]|k)|(?<=j)ea(?=ns)|(?<=[tsx])io(?=n)"
_I_THEN_E = "famil|lin|pin|kastan|geran|petersil|lil|dahl|fol|^ser|öd|mum|stud|akt|bakter|präm|hortens|mobil"

SPELLING = Spelling(
    sound=f"(?<=q)u(?:{_DIPHTHONG}|{VOWEL})|{_BORROWED}|{_DIPHTHONG}|^y{VOWEL}|{VOWEL}",
    onset="sch[lmnrw]?|s[pt]r|pf[lr]|[bdfgkpt]r|[bfgkp]l|zw|c[hk]|[pt]h|.",
    apart=(
        "[eä](?=ums?$)|e(?=en$)",  # Mu-se-um, I-de-en
        "(?<=...)(?<!sch)i(?=en$)|(?<=fer)i(?=en)",  # Fe-ri-en
        f"(?:{_I_THEN_E})i(?=e(?![rbfß]))",  # Fa-mi-li-e
        "(?<!v)i(?=ell)|(?<=[lrtz])i(?=en[tz])",  # Pa-ti-ent
        "^(?:un)?[bg]e(?=ur|un|imp|irr|inh|end|erd|erb|ehr|eil|eig|ein|eng)",  # be-ei-len
        f"^(?:ver|zer|auf|aus|über|durch)(?=..)|^[bg]e(?=s[pt](?!e[nrs]?$|ern){VOWEL})",
        "(?<=..)(?=lich|lein|ling|heit|stift|stein|stuhl|stück|stadt|spiel)",
    ),
    spare=("(?<=i)e(?=n?$)", "(?<=i)o", "(?<=e)[eu]", "(?<=i)e"),
)
