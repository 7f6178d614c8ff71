"""Reads a pasted class list down to first names. Surnames go no further than this module."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

from hayloft.protocol import limits
from hayloft.protocol.refusal import Refusal

Layout = Literal["given_first", "family_first", "each"]
"""A row is one child with the first name first, or the surname first; or each cell is a child."""

LONGEST = 40
INITIALS = 3
"""Namesakes whose surnames agree this far get numbers."""

_GIVEN = re.compile(r"(first|given|preferred) ?names?|forenames?|imię|imie|imiona|vornamen?|rufname")
_FAMILY = re.compile(r"(last|family) ?names?|surnames?|nazwisko|nachname|familienname")
_WHOLE = re.compile(
    r"(full |pupil |student |child's )?names?|namen|pupils?|students?|child|children|uczeń|uczniowie|dziecko"
    r"|imię i nazwisko|nazwisko i imię|schüler(in|innen)?|kind|kinder"
)
_TITLE = re.compile(r"(class|group|year|klasa|grupa|lista|klasse|klassenliste|gruppe)\b.*|.*:")
_NUMBERING = re.compile(r"^(\(?\d+\s*[.):]|\d+\s|[-\u2013•*·])\s*|^\d+$")
_SURNAME = re.compile(r".*(sk[ia]|ck[ia]|dzk[ia]|wicz|czyk|czak|iak|wak|mann|\w{4}son)")
_PARTICLES = {"von", "van", "de", "der", "den", "di", "da", "zu"}


class Found(Struct):
    name: str
    known: bool
    """The class already has this child."""


class Reading(Struct):
    layout: Layout
    names: list[Found]


class _Name(NamedTuple):
    given: str
    family: str


def tidy(text: str) -> str:
    """Composed letters and single spaces, with nothing unseen."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cf")).strip()


def too_many() -> Refusal:
    return Refusal("class_full", f"the class holds at most {limits.PUPILS} children", 413)


def read_class(text: str, known: Iterable[str], layout: Layout | None = None) -> Reading:
    """`known` are the names that the class has. The layout is guessed if it is not given."""
    rows = [[tidy(cell).strip("\"' ") for cell in re.split(r"[\t;,|]", line)] for line in text.splitlines()]
    rows, headed = _under_heading([row for row in rows if any(row)])
    rows = [cells for row in rows if (cells := _name_cells(row))]
    layout = layout or headed or _guess(rows, text)
    if layout == "each":
        rows = [[cell] for row in rows for cell in row]
    if len(rows) > limits.PUPILS:
        raise too_many()
    return Reading(layout, _shorten([_split(row, layout == "family_first") for row in rows], known))


def _under_heading(rows: list[list[str]]) -> tuple[list[list[str]], Layout | None]:
    """Keeps the columns that a heading names, and gives their order if it says."""
    for number, row in enumerate(rows[:5]):
        heads = [cell.casefold().rstrip(":") for cell in row]
        given, family, whole = (
            [place for place, head in enumerate(heads) if kind.fullmatch(head)][:1]
            for kind in (_GIVEN, _FAMILY, _WHOLE)
        )
        if columns := given + (family or whole) if given else whole:
            below = rows[number + 1 :]
            if len(row) > 1:
                below = [[each[place] for place in columns if place < len(each)] for each in below]
            if given and len(row) > 1:
                return below, "given_first"
            return below, "family_first" if heads[columns[0]].startswith("nazwisko") else None
    return [row for row in rows if not _TITLE.fullmatch(" ".join(row).strip().casefold())], None


def _name_cells(row: list[str]) -> list[str]:
    """Drops numbering, and cells such as dates, groups and addresses."""
    cells = (_NUMBERING.sub("", cell) for cell in row)
    return [cell for cell in cells if re.search(r"[^\W\d_]|^=", cell) and not re.match(r"\d|\S+@", cell)]


def _guess(rows: list[list[str]], text: str) -> Layout:
    widths = {len(row) for row in rows}
    columns = "\t" in text or (", " not in text and len(widths) == 1)
    if widths != {1} and ((len(rows) == 1 and "\t" not in text) or (not columns and widths != {2})):
        return "each"
    words = [" ".join(row[:2]).casefold().split() for row in rows]
    front, back = (
        sum(len(name) > 1 and bool(_SURNAME.fullmatch(name[end])) for name in words) for end in (0, -1)
    )
    register = widths == {2} and not columns
    return "family_first" if front > back or (register and front == back) else "given_first"


def _split(row: list[str], family_first: bool) -> _Name:
    if len(row) > 1 and (family_first or " " not in row[0]):
        given, family = (row[1], row[0]) if family_first else (row[0], row[1])
        words = [given.split()[0], *family.split()]
    else:
        words = row[0].split()
        if family_first and len(words) > 1 and not _is_mark(words[-1]):
            words = [word for word in words if word not in _PARTICLES] or words
            words = words[1::-1]
    given = words[0].title() if words[0].isupper() or words[0].islower() else words[0]
    return _Name(given[: LONGEST - INITIALS - 2], words[-1].title() if len(words) > 1 else "")


def _is_mark(word: str) -> bool:
    """An initial or a number that the teacher wrote to tell namesakes apart."""
    return bool(re.fullmatch(r"\w{1,3}\.|\d{1,3}", word))


def _shorten(names: list[_Name], known: Iterable[str]) -> list[Found]:
    """A full name that comes twice is one child. A bare first name that comes twice is two."""
    names = [name for place, name in enumerate(names) if not name.family or name not in names[:place]]
    unmatched = {name.casefold(): name for name in known}
    found: list[Found] = []
    for name in names:
        namesakes = [other for other in names if other.given == name.given and other is not name]
        in_class = [old for old in unmatched if old.split()[0] == name.given.casefold()]
        marked = [f"{name.given} {name.family[:length]}." for length in range(INITIALS, 0, -1)]
        label = _label(name, namesakes, bool(in_class), [each.name for each in found])
        guesses = [label] if _is_mark(name.family) else [label, *marked, name.given]
        old = next((guess.casefold() for guess in guesses if guess.casefold() in unmatched), None)
        found.append(Found(unmatched.pop(old), True) if old else Found(label, False))
    return found


def _label(name: _Name, namesakes: list[_Name], in_class: bool, used: list[str]) -> str:
    if _is_mark(name.family):
        return f"{name.given} {name.family}"
    if name.family and (namesakes or in_class):
        for length in range(1, INITIALS + 1):
            if all(other.family[:length] != name.family[:length] for other in namesakes):
                return f"{name.given} {name.family[:length]}."
    numbered = [name.given, *(f"{name.given} {number}" for number in range(2, len(used) + 2))]
    return next(label for label in numbered if label not in used)
