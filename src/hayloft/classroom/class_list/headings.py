"""The headings of class lists, as school systems write them in English, Polish and German."""

import re
from typing import Literal

from hayloft.words.reading.headings import plain

Role = Literal["called", "given", "family", "whole", "given_first", "family_first", "other"]
"""`called` is the name that a child goes by. `whole` is a full name, and the next two say its order too."""

_GIVEN = r"(?:(?:first|given|christian|fore|f) ?names?|first|imie|imiona|vornamen?|vor(?= und))"
_FAMILY = r"(?:(?:last|family|sur|l|long) ?names?|last|nazwisk[oa]|(?:nach|familien|zu|lang)namen?)"
_CALLED = r"known as|goes by|nick ?name|rufname|(?:preferred|chosen)(?: names?)?"
_PUPIL = r"pupils?|students?|child(?:ren)?|learners?|ucz(?:en|nia|niowie)|dziec(?:ko|ka|i)|kind(?:er|es)?"
_FILLER = re.compile(
    rf"\b(?:{_PUPIL}|schuler(?:s|in|innen)?|schueler|sus|innen|in|legal|official|full|display|pierwsze|dane"
    r"|amtlicher|offizieller|vollstandiger|the|of|des|der|s|1)\b"
)
_ROLES: dict[Role, str] = {
    "called": f"{_CALLED}|(?:preferred|chosen) {_GIVEN}",
    "given": f"{_GIVEN}(?: {_GIVEN}| n| a)?",
    "family": f"(?:preferred )?{_FAMILY}",
    "given_first": f"(?:names? )?{_GIVEN}(?: and| i| und)? (?:{_FAMILY}|name)",
    "family_first": f"(?:names? )?(?:{_FAMILY}|name)(?: and| i| und)? {_GIVEN}(?: middle| mi?| {_GIVEN})?",
    "whole": "names?|namen|fullname|",
    "other": (
        r"no|nr|lp|l p|lfd nr|id|upn|number|numm?er|pesel|class|klasa|klasse|group|grupa|gruppe|oddzial|year"
        r"|grade|form|reg|sex|gender|plec|geschlecht|dob|date of birth|birthday|data urodzenia|geburts\w+"
        r"|e ?mail|user ?name|login|benutzername|middle names?|drugie imie|notes?|uwagi|bemerkung(?:en)?"
    ),
}
_TITLE = re.compile(
    r"(?:class|group|year|grade|register|roster|teacher|total|printed|klasa|grupa|lista|oddzial|razem|liczba"
    r"|wychowawc\w+|nauczyciel\w*|klasse|(?:klassen|gruppen|schuler|namens)liste|gruppe|schuljahr|anzahl"
    r"|(?:klassen)?lehrer(?:in)?|lehrkraft|gesamt|summe|rok szkolny|(?:page|strona|seite|stand) \d+)\b.*"
    r"|.*\b(?:class|class list|school|room|klasse|\w+schule|szkola|przedszkole)\b.*"
)
_ALSO_SURNAMES = ("child", "kind", "kinder", "last", "first")


def role(cell: str) -> Role | None:
    """A parent's or a teacher's name, and a user name, have no role as a name."""
    if cell.strip() == "#":
        return "other"
    name = plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell[:80]))
    if not re.search("[a-z]{2}", name):
        return None
    bare = " ".join(_FILLER.sub("", name).split())
    if not bare and not re.fullmatch(rf"(?:the |dane )?(?:{_PUPIL}|schue?ler(?: ?in| ?innen)?|sus)", name):
        return None
    return next((kind for kind, pattern in _ROLES.items() if re.fullmatch(pattern, bare)), None)


def is_title(text: str) -> bool:
    """True of a line above or below the names, such as "Class 2b" or "Total: 24"."""
    label, colon, rest = text.partition(":")
    if colon:
        return not rest.strip() or role(label) in (None, "other")
    return text.startswith(("# ", "//")) or bool(_TITLE.fullmatch(plain(text)))


def may_be_a_surname(heading: str) -> bool:
    return plain(heading) in _ALSO_SURNAMES
