"""Takes one child's name apart, and judges over a list which part comes first."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from hayloft.classroom.class_list.common_names import likeness

Layout = Literal["given_first", "family_first", "each"]
"""A row is one child with the first name first, or the surname first; or each cell is a child."""

LONGEST_GIVEN = 35
"""This leaves room for an initial or a number in a name of 40 letters."""
_PARTICLES = {"von", "van", "de", "der", "den", "di", "da", "zu"}
_NUMBERING = re.compile(r"^(\(?\d+\s*[.):]|\d+\s|[-\u2013•*·])\s*|^\d+$")


class Name(NamedTuple):
    given: str
    family: str
    """Its last word, or the mark that the teacher wrote in its place."""


class Written(NamedTuple):
    parts: list[str]
    """A whole name, or its two parts as they stand in the list."""
    order: Layout | None = None
    """What the row shows by itself, as "Moss, Ada" and "MOSS Ada" do."""


def name_in(cell: str) -> str:
    """Without numbering, a label, notes in brackets or a date. Nothing for a number or an address."""
    text = _NUMBERING.sub("", " ".join(cell.split()).strip("\"' "))
    text = re.sub(r"^[^:]*: |(?<=\S) ?\([^()]*\)", "", text)
    if not re.search(r"[^\W\d_]|^=", text) or re.match(r"\d|\S+@", text):
        return ""
    return text if re.fullmatch(r"\S+ \d{1,3}", text) else re.split(r" [-–<(]?(?:\d|\S+@)| [-–] ", text)[0]


def is_mark(word: str) -> bool:
    """An initial or a number that the teacher wrote to tell namesakes apart."""
    return bool(re.fullmatch(r"\w{1,3}\.|\d{1,3}", word))


def whole(name: str) -> Written:
    parts = [part.strip() for part in name.split(",") if part.strip()]
    if len(parts) > 1:
        return Written(parts[:2], "given_first" if is_mark(parts[1]) else "family_first")
    words = [word for word in name.strip(", ").split() if word not in _PARTICLES]
    runs = [(capitals, " ".join(run)) for capitals, run in groupby(words, _in_capitals)]
    if len(runs) == 2:
        family, given = (runs[0][1], runs[1][1]) if runs[0][0] else (runs[1][1], runs[0][1])
        if likeness(family) <= likeness(given):
            return Written([runs[0][1], runs[1][1]], "family_first" if runs[0][0] else "given_first")
    return Written(parts)


def _in_capitals(word: str) -> bool:
    return word.replace("ß", "").isupper() and len(word) > 2 and "." not in word


def split(written: Written, order: Layout) -> Name:
    if len(written.parts) > 1:
        first, other = written.parts[:: -1 if order == "family_first" else 1]
        given = first.split()[0].strip(",") or first
        rest = [word for word in other.replace(",", " ").split() if word != given]
    else:
        words = written.parts[0].split()
        if order == "family_first" and len(words) > 1 and not is_mark(words[-1]):
            words = [word for word in words if word.lower() not in _PARTICLES] or words
            words = words[1::-1]
        given, *rest = words
    given = given.title() if given.isupper() or given.islower() else given
    return Name(given[:LONGEST_GIVEN], rest[-1].title() if rest else "")


def judge(rows: Sequence[Written], usual: Layout) -> tuple[Layout, bool]:
    """The order of the rows that do not show their own, and whether it is in doubt."""
    ends = [_ends(row) for row in rows if not row.order and len(" ".join(row.parts).split()) > 1]
    ends = [(front, back) for front, back in ends if not is_mark(back)]
    if not ends:
        shown = [row.order for row in rows if row.order]
        return max(shown, key=shown.count, default=usual), False
    votes = [likeness(front) - likeness(back) for front, back in ends]
    forward, backward = sum(max(0, vote) for vote in votes), sum(max(0, -vote) for vote in votes)
    order: Layout = usual if forward == backward else "given_first" if forward > backward else "family_first"
    most, least = max(forward, backward), min(forward, backward)
    needed = max(len(ends) / 4, 1 if order == usual else 2)
    return order, most < 3 * least + needed


def _ends(row: Written) -> tuple[str, str]:
    front, back = row.parts[0].split(), row.parts[-1].split()
    return front[0], back[0] if len(row.parts) > 1 else back[-1]
