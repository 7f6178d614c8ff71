"""The plain word behind a teacher's: without its article, and not plural or diminutive."""

import re
import unicodedata

_ARTICLE = {
    "en": "(?:an?|the|some) ",
    "pl": "(?:ten|ta|to|te) ",
    "de": "(?:der|die|das|eine?) ",
}
_QUALIFIER = {
    "en": "(?:toy|little|small|big|wooden|plastic|kitchen|garden) ",
    "pl": "(?:mał|duż|drewnian|plastikow|pluszow|zabawkow)[aey] ",
    "de": "(?:klein|groß)e[rs]? |kinder|spielzeug|plastik|küchen|garten|bastel|plüsch",
}
"""What stands before a thing's name and leaves it the same thing."""

_PLURAL_IN_ER = (
    "kind|[bh]ild|kleid|lied|licht|nest|geist|gespenst|ei|ä[dlnmst]+|äch|äus|öch|örn|öss|ü(?:ch|hn|nd|rm)"
)
"""How those German nouns end whose plural adds -er. After others it makes a new word: Schaf, Schäfer."""
_ENDINGS = {
    "en": (
        ("ies", "y", "ie"),
        ("ves", "f", "fe"),
        ("(?<=[hxsoz])es", ""),
        ("(?<!s)s", ""),
        ("ggy|ggie", "g"),
        ("(?<=duck|bird|fish)(?:y|ie)", ""),
    ),
    "pl": (
        ("ki", "ka", "ek", "k"),
        ("ce", "ca", "iec", "ec"),
        ("(?<!k)[yi]", "", "a"),
        ("ie", "ia"),
        ("(?<=[żzlj])e", "", "a"),
        ("(?<=[kłrnd])a", "o"),
        ("eczk[ai]", "ka", "a"),
        ("eczk[ao]", "ko"),
        ("(?:e|u)(?:cz|sz)(?:ek|ki)", "ek", ""),
        ("cz(?:ek|ki)", "k"),
        ("(?<=...)(?:ek|[iy]k|[iy]?ki)", ""),
        ("ówk[ai]", "owa"),
        ("(?<=...)k[ai]", "a"),
        ("(?<=...)k[ao]", "o"),
    ),
    "de": (
        ("chen|lein", "", "e", "en"),
        ("(?<=e)n|(?<=e[lr])n", ""),
        ("(?<=...)en?", ""),
        (f"({_PLURAL_IN_ER})er", r"\1"),
        ("(?<=[aoiy])s", ""),
        ("(?<=s)se|(?<=in)nen", ""),
    ),
}
"""Plural and diminutive endings, each with what may stand in its place in the plain word."""
_SHORTEST = 3


def tidy(text: str) -> str:
    """A name as it is looked up. Accents stay: a Polish "sąd" is not a "sad"."""
    return " ".join(re.findall(r"[\w']+", unicodedata.normalize("NFC", text).lower().replace("’", "'")))


def plain_forms(text: str, language: str) -> list[str]:
    """What `text` may stand for, itself first. Many are no words at all, and so match nothing."""
    word = re.sub(f"^{_ARTICLE[language]}", "", tidy(text))
    forms = _uninflected(word, language)
    if language == "en":
        forms += _uninflected(word.replace(" ", ""), language)  # "sand pit"
    forms += _uninflected(re.sub(f"^(?:{_QUALIFIER[language]})", "", word), language)
    return list(dict.fromkeys(forms))


def _uninflected(word: str, language: str) -> list[str]:
    forms = [
        word[: found.start()] + found.expand(plain)
        for ending, *plains in _ENDINGS[language]
        if (found := re.search(f"(?:{ending})$", word))
        for plain in plains
    ]
    if language == "de":
        umlauted = [*forms, word] if word.endswith(("el", "er", "en")) else forms
        forms += [re.sub("[äöü](?=[^äöü]*$)", _without_umlaut, form) for form in umlauted]
    return [word, *(form for form in forms if len(form) >= _SHORTEST)]


def _without_umlaut(letter: re.Match[str]) -> str:
    return unicodedata.normalize("NFD", letter[0])[0]
