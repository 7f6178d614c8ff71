"""Rows of tidy cells, and how a text is cut into them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from hayloft.words.reading.problems import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_FILLED,
    MOST_ROWS,
    BadList,
    too_large,
)

_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_LINE_END = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_LONGEST_CELL = 300
"""Longer cells are cut: they are too long for a word anyway, and matching them is slow."""


class Row(NamedTuple):
    number: int
    cells: dict[int, str]
    """By column, from 0. Only those that hold something."""

    @property
    def text(self) -> str:
        return " ".join(self.cells.values())


class Sheet(NamedTuple):
    name: str
    rows: list[Row]
    """Only those that hold something."""
    prose: bool = False
    """Cells were parted by a comma and a space, as in a sentence."""
    cards: bool = False
    """A flashcard program wrote it, so a second column is the back of each card."""
    delimiter: str = "\t"
    """A workbook's cells count as parted by tabs."""


def tidy(text: str) -> str:
    """Composed letters and single spaces. A line break stays one."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text.strip()[:_LONGEST_CELL]))
    return "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())


def make_rows(numbered: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    rows: list[Row] = []
    filled = 0
    for number, values in numbered:
        cells = {column: cell for column, value in enumerate(values) if value and (cell := tidy(value))}
        if cells and not re.fullmatch(r"[-=_*:|` ]+", "".join(cells.values())):  # a ruled line
            rows.append(Row(number, cells))
        if len(rows) > MOST_ROWS:
            raise too_large(f"{MOST_ROWS:,} rows")
        if (filled := filled + len(cells)) > MOST_FILLED:
            raise too_large(f"{MOST_FILLED:,} filled cells")
        if len(rows) > 1 and max(*rows[0].cells, *rows[-1].cells) >= MOST_COLUMNS:
            raise too_large(f"{MOST_COLUMNS} columns")
    return rows


def with_plain_line_ends(text: str) -> str:
    if max(map(text.count, "\n\r")) > 10 * MOST_ROWS:
        raise too_large(f"{MOST_ROWS:,} rows")
    return _LINE_END.sub("\n", text)


def from_text(text: str, is_heading: Callable[[str], object], delimiter: str | None = None) -> Sheet:
    """`text` has plain line ends. A row of headings shows the delimiter, if none is given."""
    if told := re.match(r'\s*"?sep=(.)"?[;,\t ]*(?=\n)', text, re.IGNORECASE):
        text = "\n" * told[0].count("\n") + text[told.end() :]
    lines = [line for line in text.split("\n") if line.strip(" \t;,")]
    if len(lines) > MOST_ROWS:
        raise too_large(f"{MOST_ROWS:,} rows")
    delimiter = told[1] if told and told[1] != '"' else delimiter or _delimiter(lines, is_heading)
    if sum(line.count(delimiter) for line in lines) > MOST_CELLS:
        raise too_large(f"{MOST_CELLS:,} cells")
    if delimiter == "\t" and not any(is_heading(cell) for line in lines[:20] for cell in line.split("\t")):
        text = _without_indents(text, lines)
    prose = delimiter == "," and text.count(", ") * 2 > text.count(",")
    return Sheet("", make_rows(_records(text, delimiter)), prose, delimiter=delimiter)


def _without_indents(text: str, lines: list[str]) -> str:
    """In a typed list, tabs indent and align. In a saved table, every line has as many."""
    if len({line.count("\t") for line in lines}) == 1:
        return text
    return "\n".join(re.sub("\t+", "\t", line.strip()) for line in text.split("\n"))


def _delimiter(lines: list[str], is_heading: Callable[[str], object]) -> str:
    bare = [re.sub(r'"[^"]*"', "x", line).strip() for line in lines]
    for line in lines[:20]:
        for mark in "\t;,|":
            if sum(bool(is_heading(cell)) for cell in line.split(mark, 50)) > 1:
                return mark
    best = max("\t;,", key=lambda mark: sum(mark in line for line in bare))
    return best if any(best in line for line in bare) else "\t"


def _records(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    def reader(source: str, strict: bool) -> Iterable[list[str]]:
        return csv.reader(io.StringIO(source), delimiter=delimiter, skipinitialspace=True, strict=strict)

    try:
        try:
            return [(number, cells) for number, cells in enumerate(reader(text, True), 1) if any(cells)]
        except csv.Error:  # a stray quote must not swallow the lines after it
            lines = enumerate(text.split("\n"), 1)
            return [(number, cells) for number, line in lines if line for cells in reader(line, False)]
    except csv.Error as error:
        raise BadList("unreadable", "a line is far too long for a list") from error
