"""Reads a class list down to first names. No surname is kept."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import get_args

from msgspec import Struct

from hayloft.classroom.class_list.headings import role
from hayloft.classroom.class_list.labels import Found, label
from hayloft.classroom.class_list.names import Layout
from hayloft.classroom.class_list.register import Register
from hayloft.protocol import limits
from hayloft.protocol.refusal import Refusal
from hayloft.words.reading import base_language
from hayloft.words.reading.decoding import decode
from hayloft.words.reading.grid import Sheet, from_text, with_plain_line_ends
from hayloft.words.reading.problems import BadList
from hayloft.words.reading.sheets import Column, read_sheets

_EXAMPLES = 3


class Reading(Struct):
    layout: Layout
    names: list[Found]
    doubt: bool
    """The layout is only a guess, and the teacher should be asked."""


class Order(Struct):
    """One way to read the list, with the first few names that it gives."""

    layout: Layout
    names: list[str]


class Survey(Reading):
    """A reading, with what the teacher needs to correct it."""

    orders: list[Order]
    columns: list[Column]
    sheets: list[str]
    """Their names, if there are several."""
    sheet: int
    """The one that was read, from 1."""
    unread: list[int]
    """The rows whose first name is missing, or has lost letters."""


def tidy(text: str) -> str:
    """Composed letters and single spaces, with nothing unseen."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cf")).strip()


def too_many() -> Refusal:
    return Refusal("class_full", f"the class holds at most {limits.PUPILS} children", 413)


def read_class(text: str, known: Iterable[str], layout: Layout | None = None) -> Reading:
    """`known` are the names that the class has. The layout is guessed if it is not given."""
    with _refusing():
        return _read(Register(_text_sheet(text)), known, layout)


def survey_class(
    data: bytes,
    known: Iterable[str],
    language: str,
    layout: Layout | None = None,
    column: int | None = None,
    sheet: int | None = None,
) -> Survey:
    """`data` is a file. `column` holds the first names; it and `sheet` count from 1."""
    language = base_language(language)
    with _refusing():
        sheets = read_sheets(data, lambda text: _text_sheet(decode(text, language, names=True)))
    sheets = sheets or [Sheet("", [])]
    if sheet is None:
        sheet = next((number for number, each in enumerate(sheets, 1) if Register(each).header), 1)
    if sheet > len(sheets):
        raise Refusal("bad_request", f"there is no sheet {sheet}")
    register = Register(sheets[sheet - 1], None if column is None else column - 1)
    reading = _read(register, known, layout)
    examples = {each: [name.given for name in register.names(each)] for each in get_args(Layout)}
    examples[reading.layout] = [name.given for name in register.names(layout)]
    distinct = {tuple(examples[each]): each for each in (*register.layouts[::-1], reading.layout)}
    orders = [
        Order(each, examples[each][:_EXAMPLES]) for each in get_args(Layout) if each in distinct.values()
    ]
    return Survey(
        reading.layout,
        reading.names,
        reading.doubt and len(orders) > 1,
        orders if len(orders) > 1 else [],
        register.columns(reading.layout),
        [each.name for each in sheets] if len(sheets) > 1 else [],
        sheet,
        register.unread(layout),
    )


def _read(register: Register, known: Iterable[str], layout: Layout | None) -> Reading:
    if len(names := register.names(layout)) > limits.PUPILS:
        raise too_many()
    return Reading(layout or register.layout, label(names, list(known)), register.doubt and not layout)


def _text_sheet(text: str) -> Sheet:
    text = re.sub(r"[\x00-\x08\x0e-\x1f\x7f]", "", with_plain_line_ends(text))
    lines = [line.strip() for line in text.split("\n", 100)[:100] if line.strip()]
    if (
        "\t" not in text
        and sum(bool(re.search(r"[^,;| ]  +\w", line)) for line in lines) * 2 > len(lines) > 1
    ):
        text = re.sub("(?<![, ])  +", "\t", text)  # columns that were lined up with spaces
    return from_text(text, role, "|" if sum("|" in line for line in lines) * 2 > len(lines) else None)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except BadList as error:
        raise Refusal(error.code, str(error), 413 if error.code == "too_large" else 400) from error
