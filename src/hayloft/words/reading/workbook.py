"""XLSX and ODS files.

Calamine fills the whole rectangle that a sheet's cells span, and running out of memory there ends the
process. Its own limit is 100 million cells, which is gigabytes, and cannot be set. So each part is measured
first.
"""

import io
import re
import zipfile
from collections.abc import Iterable
from xml.parsers import expat

from hayloft.words.reading.entry import as_count
from hayloft.words.reading.grid import Row, Sheet, make_rows
from hayloft.words.reading.problems import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_FILLED,
    MOST_ROWS,
    UNPACKED_BYTES,
    BadList,
    too_large,
)

_MOST_PARTS = 1000
_MOST_TEXT = 100_000_000
"""Cells times the longest text: a shared or repeated text is copied into each cell that uses it."""
_DAMAGED = "this is damaged, or is not an XLSX or ODS workbook"
_LOCKED = "this workbook has a password; save a copy without one"
_OTHER_PROGRAMS = {
    ("Index/Document.iwa", "Index.zip", "index.xml"): (
        "this is a Numbers or Pages file; choose File > Export To, and then Excel, CSV or Plain Text"
    ),
    ("word/document.xml",): "this is a Word document; copy the list and paste it, or save it as text",
}
"""By the parts that give them away."""

Merge = tuple[int, int, int]
"""A cell that is merged with those below it: its row from 1, its column from 0, and the last row."""


class _Gauge:
    """Follows the cells of either format, and refuses as soon as they reach too far."""

    def __init__(self) -> None:
        self.area = self.filled = self.longest = self.text = 0
        self.height = self.width = self.row = self.column = self.rows = 0
        self.merges: dict[str, list[Merge]] = {}
        """By sheet, in an ODS file. Calamine reports only those of XLSX."""
        self.sheet = ""

    def measure(self, part: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = lambda text: self._lengthen(len(text))
        parser.StartDoctypeDeclHandler = self._doctype
        parser.Parse(part, True)
        self._next_sheet()

    def _doctype(self, name: str, system: str | None, public: str | None, has_own_entities: int) -> None:
        if has_own_entities:
            raise BadList("unreadable", _DAMAGED)

    def _next_sheet(self) -> None:
        self.area += self.height * self.width
        self.height = self.width = self.row = self.column = self.rows = 0

    def _start(self, tag: str, given: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag in ("v", "is"):
            self._fill(self.row, self.column, 1)
        elif tag == "c":
            self.text, self.column = 0, self.column + 1
            if place := re.fullmatch(r"([A-Z]+)(\d+)", given.get("r", "").upper()):
                self.row = int(place[2])
                self.column = sum((ord(c) - 64) * 26**i for i, c in enumerate(reversed(place[1][:8])))
            elif "r" in given:
                raise BadList("unreadable", _DAMAGED)
        elif tag == "row":
            self.row, self.column = int(given.get("r", self.row + 1)), 0
        elif tag == "si":
            self.text = 0
        elif tag == "sst" and int(given.get("uniqueCount", 0)) > MOST_CELLS:
            raise too_large(f"{MOST_CELLS:,} cells")
        elif tag == "table":
            self._next_sheet()
            self.sheet = given.get("table:name", "")
        elif tag == "encryption-data":
            raise BadList("unreadable", _LOCKED)
        elif tag == "table-row":
            self.rows = max(1, int(given.get("table:number-rows-repeated", 1)))
            self.row, self.column = self.row + self.rows, 0
        elif tag in ("table-cell", "covered-table-cell"):
            columns = max(1, int(given.get("table:number-columns-repeated", 1)))
            self.text, self.column = 0, self.column + columns
            if any("value" in name or "formula" in name for name in given):
                self._fill(self.row, self.column, self.rows * columns)
                self._lengthen(sum(map(len, given.values())))
                if (down := int(given.get("table:number-rows-spanned", 1))) > 1:
                    merge = self.row, self.column - 1, self.row + down - 1
                    self.merges.setdefault(self.sheet, []).append(merge)
        elif tag == "s":
            self._lengthen(max(1, int(given.get("text:c", 1))))

    def _lengthen(self, letters: int) -> None:
        self.text += letters
        self.longest = max(self.longest, self.text)
        if self.longest * max(1, self.filled) > _MOST_TEXT:
            raise too_large(f"{UNPACKED_BYTES // 2**20} MiB once unpacked")

    def _fill(self, row: int, column: int, cells: int) -> None:
        self.height, self.width = max(self.height, row), max(self.width, column)
        self.filled += cells
        if row > MOST_ROWS or column > MOST_COLUMNS:
            raise too_large(f"{MOST_ROWS:,} rows and {MOST_COLUMNS} columns; a cell lies beyond them")
        if max(self.filled, self.area + self.height * self.width) > MOST_CELLS:
            raise too_large(f"{MOST_CELLS:,} cells")


def _measured(data: bytes, gauge: _Gauge) -> io.BytesIO:
    """A copy with only the parts that were measured, so that no other can be read."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as kept:
        parts = archive.infolist()
        for signs, advice in _OTHER_PROGRAMS.items():
            if any(f"/{part.filename}".endswith(f"/{sign}") for part in parts for sign in signs):
                raise BadList("unreadable", advice)
        if any(part.flag_bits & 1 for part in parts):
            raise BadList("unreadable", _LOCKED)
        # The manifest says whether the other parts are encrypted, so it is read first.
        parts = sorted(parts, key=lambda part: part.filename != "META-INF/manifest.xml")
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > UNPACKED_BYTES:
            raise too_large(f"{UNPACKED_BYTES // 2**20} MiB once unpacked")
        for part in {part.filename: part for part in parts}.values():
            is_xml = part.filename.lower().endswith((".xml", ".rels"))
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise BadList("unreadable", _DAMAGED)
            if part.file_size and (is_xml or part.filename == "mimetype"):
                with archive.open(part) as stream:
                    content = stream.read(part.file_size)
                if is_xml:
                    gauge.text = 0
                    gauge.measure(content)
                kept.writestr(part.filename, content)
    copy.seek(0)
    return copy


def _text(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _spread_counts(rows: list[Row], merges: Iterable[Merge]) -> None:
    """A count that is merged down beside several words is the count of each."""
    starts: dict[int, dict[int, int]] = {}
    for first, column, last in merges:
        starts.setdefault(first, {})[column] = last
    running: dict[int, tuple[str, int]] = {}
    filled = 0
    for row in rows:
        running = {column: each for column, each in running.items() if row.number <= each[1]}
        if running:
            cells = {column: count for column, (count, _) in running.items()} | row.cells
            row.cells.clear()
            row.cells.update(sorted(cells.items()))
        for column, last in starts.get(row.number, {}).items():
            if as_count(cell := row.cells.get(column, "")) is not None:
                running[column] = cell, last
        if (filled := filled + len(row.cells)) > MOST_FILLED:
            raise too_large(f"{MOST_FILLED:,} filled cells")


def from_workbook(data: bytes) -> list[Sheet]:
    """The sheets that are not hidden and hold something."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    gauge = _Gauge()
    try:
        with CalamineWorkbook.from_filelike(_measured(data, gauge)) as book:
            sheets, cells = [], 0
            for about in book.sheets_metadata[:_MOST_PARTS]:
                if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
                    sheet = book.get_sheet_by_name(about.name)
                    values = sheet.to_python(skip_empty_area=False)
                    if (cells := cells + sum(map(len, values))) > MOST_CELLS:
                        raise too_large(f"{MOST_CELLS:,} cells")
                    rows = make_rows((number, map(_text, row)) for number, row in enumerate(values, 1))
                    merges = [(a[0] + 1, a[1], b[0] + 1) for a, b in sheet.merged_cell_ranges or ()]
                    _spread_counts(rows, merges or gauge.merges.get(about.name, ()))
                    sheets.append(Sheet(about.name, rows))
    except (BadList, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in calamine is no Exception
        raise BadList("unreadable", _DAMAGED) from error
    return [sheet for sheet in sheets if sheet.rows]
