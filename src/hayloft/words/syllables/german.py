"""German: a vowel, a doubled vowel or a diphthong is a syllable."""

from hayloft.words.syllables.spelling import VOWEL, Spelling

SPELLING = Spelling(
    sound=f"(?<=q)u(?:[ae]i|ie|{VOWEL})|(?<=[tsx])io(?=n)|eau|[ae][iuy]|äu|ie|aa|ee|oo|ou|^y{VOWEL}|{VOWEL}",
    onset="sch[lmnrw]?|s[pt]r|pf[lr]|[bdfgkpt]r|[bfgkp]l|zw|c[hk]|[pt]h|.",
    apart=(
        "[eä](?=um$|ums$)",  # Mu-se-um
        "(?<=[a-zäöü]{3}[lnrsdb])i(?=en$)|(?<=fer)i(?=en)",  # Fe-ri-en
        "(?:famil|lin|kastan|petersil|lil|fol|ser|komöd|tragöd|mum|stud)i(?=e(?!r|b|f|ß))",  # Fa-mi-li-e
        "i(?=ell|ent|enz)",
        "^(?:un)?[bg]e(?=ur|un|imp|irr|inh|end|erd|erb|ehr|eil|eig|ein|eng)",  # be-ei-len
        f"^(?:ver|zer|auf|aus|über)(?=..)|^[bg]e(?=s[pt](?!e[nrs]?$|ern){VOWEL})",
        "(?<=..)(?=lich|lein|ling|heit|stift|stein|stuhl|stück|spiel)",
    ),
    spare=("(?<=i)e(?=n?$)", "(?<=i)o", "(?<=e)[eu]", "(?<=i)e"),
)
