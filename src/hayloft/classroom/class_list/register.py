"""Finds the children in a sheet: its headings, the columns of names, and their order."""

import re
from collections.abc import Iterator
from itertools import takewhile

from hayloft.classroom.class_list.common_names import likeness
from hayloft.classroom.class_list.headings import Role, is_title, may_be_a_surname, role
from hayloft.classroom.class_list.names import Layout, Name, Written, judge, name_in, split, whole
from hayloft.words.reading.grid import Row, Sheet
from hayloft.words.reading.misreads import is_garbled
from hayloft.words.reading.sheets import Column, cells_of, show_columns

_TOP = 20
"""How many rows may stand above the headings."""
_SAMPLE = 60
_NO_NAME = re.compile(
    r".*[\d_@/].*|\S+\.\w\w+|.|male|female|boy|girl|yes|no|true|false|tak|nie|ja|nein|männlich|weiblich|junge"
    r"|mädchen|kobieta|mężczyzna|chłopiec|dziewczynka",
    re.IGNORECASE,
)


class Register:
    """`pointed` is the column of first names that the teacher chose, from 0."""

    def __init__(self, sheet: Sheet, pointed: int | None = None) -> None:
        self._sheet = sheet
        self.header, self._cells = _body(sheet.rows)
        self._rows = [
            Row(row.number, {c: name for c, cell in row.cells.items() if (name := name_in(cell))})
            for row in self._cells
        ]
        self._rows = [row for row in self._rows if row.cells]
        self._roles = {c: role(cell) for c, cell in self.header.cells.items()} if self.header else {}
        self._filled = sorted({column for row in self._rows for column in row.cells})
        if self._spills_over():
            self._roles = {}
        self._likely = self._name_columns()
        self.layout: Layout = "given_first"
        self.doubt = False
        self.layouts: tuple[Layout, ...] = ()
        """Those that are worth offering."""
        self._first: list[int] = []
        """Where a row's name, or its first part, stands. A later column serves where the cell is empty."""
        self._second: int | None = None
        self._whole = False
        if pointed is not None:
            self._use_pointed(pointed)
        elif not self._use_headings():
            self._use_cells()

    def names(self, layout: Layout | None) -> list[Name]:
        """With no `layout`, as the list itself suggests."""
        return [name for _, name in self._read(layout) if name]

    def unread(self, layout: Layout | None) -> list[int]:
        return sorted({number for number, name in self._read(layout) if not name})

    def columns(self, layout: Layout) -> list[Column]:
        if self._sheet.prose and not self.header:
            return []
        chosen = self._likely if layout == "each" else self._first[:1]
        if layout == "family_first" and self._second is not None:
            chosen = [self._second]
        return show_columns(self.header, self._cells, self._filled, chosen) if len(self._rows) > 1 else []

    def _headed(self, *roles: Role) -> list[int]:
        return [c for kind in roles for c in self._filled if self._roles.get(c) == kind]

    def _name_columns(self) -> list[int]:
        """Not those of user names, of sexes, or of a group's name."""
        found = {}
        for column in self._filled:
            cells = cells_of(self._rows, column)[:_SAMPLE]
            named = sum(not _NO_NAME.fullmatch(cell) for cell in cells) * 2 > len(cells)
            varied = len(set(cells)) * 3 > len(cells) or likeness(cells[0]) > 0
            if named and varied and self._roles.get(column) != "other":
                found[column] = all(cell.islower() and likeness(cell) < 1 for cell in cells)
        return [column for column, small in found.items() if not small] or [*found] or self._filled[:1]

    def _holds_whole_names(self, column: int) -> bool:
        cells = cells_of(self._rows, column)
        return sum(" " in cell or "," in cell for cell in cells) * 2 > len(cells)

    def _use_whole(self, column: int) -> None:
        self._first, self._whole, self.layouts = [column], True, ("given_first", "family_first")
        stated = self._roles.get(column)
        self.layout, self.doubt = judge(self._written(), "given_first")
        if stated == "given_first" or stated == "family_first":
            self.layout, self.doubt = stated, False

    def _use_pointed(self, column: int) -> None:
        if self._holds_whole_names(column) and self._roles.get(column) not in ("given", "called"):
            self._use_whole(column)
            return
        near = sorted(self._likely, key=lambda other: abs(other - column))
        others = [other for other in (*self._headed("family", "whole"), *near) if other != column]
        self._first, self._second = [column], next(iter(others), None)

    def _use_headings(self) -> bool:
        given, family = self._headed("called", "given"), self._headed("family")
        wholes = self._headed("given_first", "family_first", "whole")
        wholes.sort(key=lambda column: column not in self._likely)
        if given or (family and wholes and not self._holds_whole_names(wholes[0])):
            self._first = given or wholes[:1]
            self._second = next((column for column in family + wholes if column not in self._first), None)
        elif wholes:
            self._use_whole(wholes[0])
        elif family:  # any other column may hold a parent's name, so it is only a guess
            others = [column for column in self._likely if column not in family]
            self._first, self._second, self.doubt = others[:1], family[0], bool(others)
        else:
            return False
        return True

    def _spills_over(self) -> bool:
        """A comma inside the names has cut them in two, so the rows are wider than the headings."""
        if not self._headed("whole", "family_first") or self._headed("called", "given"):
            return False
        wider = sum(max(row.cells) > max(self._roles) for row in self._cells) * 2 > len(self._cells)
        return wider and self._sheet.delimiter == ","

    def _use_cells(self) -> None:
        if len(self._likely) < 2:
            self._use_whole(next(iter(self._likely), 0))
            return
        first, second = self._likely[:2]
        if self._holds_whole_names(first) and not self._holds_first_names(second):
            self._use_whole(first)
        else:
            self._first, self._second = [first], second
            self.layout, self.doubt = judge(
                self._written(), "family_first" if self._sheet.prose else "given_first"
            )
            self.layouts = ("given_first", "family_first") if self._sheet.prose or self.doubt else ()
        if self.header or not self._only_names():
            return
        self.layouts = ("given_first", "family_first", "each")
        if self._runs_on(first, second):
            surnames = [self._holds_surnames(column) for column in (first, second)]
            if any(surnames) and not self.doubt:
                self.doubt = True
            else:
                self.layout, self.doubt = "each", any(surnames)
        elif self._holds_first_names(first) and self._holds_first_names(second):
            self.layout, self.doubt = "each", True

    def _only_names(self) -> bool:
        cells = [cell for row in self._cells for cell in row.cells.values()]
        return self._likely == self._filled and all(map(name_in, cells))

    def _runs_on(self, first: int, second: int) -> bool:
        """The names were typed one after another, as in a sentence."""
        widths = {len(row.cells) for row in self._rows}
        if self._sheet.delimiter == "\t":
            return False
        both_whole = self._holds_whole_names(first) and self._holds_whole_names(second)
        return (
            len(self._rows) == 1 or len(widths) > 1 or (self._sheet.prose and (widths != {2} or both_whole))
        )

    def _holds_first_names(self, column: int) -> bool:
        cells = cells_of(self._rows, column)
        return sum(all(likeness(word) > 0 for word in cell.split()) for cell in cells) * 2 > len(cells)

    def _holds_surnames(self, column: int) -> bool:
        cells = cells_of(self._rows, column)
        return not self._holds_whole_names(column) and sum(likeness(cell) for cell in cells) < 0

    def _written(self) -> list[Written]:
        return [written for row in self._rows if (written := self._name_of(row))]

    def _name_of(self, row: Row) -> Written | None:
        first = next((row.cells[column] for column in self._first if column in row.cells), "")
        second = "" if self._second is None else row.cells.get(self._second, "")
        if first and second:
            return Written([first, second])
        if first and self._whole:
            return whole(first)
        return Written([first], "given_first") if first else None

    def _read(self, layout: Layout | None) -> Iterator[tuple[int, Name | None]]:
        order = layout or self.layout
        for row in self._rows:
            if order == "each":
                cells = [
                    cell
                    for column, cell in row.cells.items()
                    if not _NO_NAME.fullmatch(cell) or column in self._likely
                ]
                found = [whole(name) for cell in cells for name in _several(cell)]
                names = [split(written, written.order or "given_first") for written in found]
            elif (written := self._name_of(row)) and not self._is_surname_alone(row, order):
                names = [split(written, layout or written.order or order)]
            else:
                if self._second in row.cells or (self._first[:1] and self._first[0] in row.cells):
                    yield row.number, None
                continue
            for name in names:
                readable = not is_garbled(name.given) and "?" not in name.given
                yield (
                    row.number,
                    name._replace(family=re.split("[\ufffd?]", name.family)[0]) if readable else None,
                )

    def _is_surname_alone(self, row: Row, order: Layout) -> bool:
        if order != "family_first" or self._second is None or self._second in row.cells:
            return False
        return not self._sheet.prose


def _several(cell: str) -> list[str]:
    """A cell with one comma is a surname and a first name, unless both are first names."""
    parts = [part.strip() for part in re.split("[,;|]", cell) if part.strip()]
    return [cell] if len(parts) == 2 and "," in cell and likeness(parts[0]) < 1 else parts


def _body(rows: list[Row]) -> tuple[Row | None, list[Row]]:
    """The row of headings, and the rows of children."""
    header = None
    scores = [_heading_score(row) for row in takewhile(lambda row: not _is_a_child(row), rows[:_TOP])]
    if max(scores, default=0) > 0:
        at = scores.index(max(scores))
        header = rows[at]
        rows = [row for row in rows[at + 1 :] if row.text.casefold() != header.text.casefold()]
    wide = sum(len(row.cells) > 1 for row in rows) * 2 > len(rows)
    return header, [row for row in rows if not _is_aside(row, wide)]


def _is_a_child(row: Row) -> bool:
    """The row holds a common first name by itself, as no heading or title does."""
    return not is_title(row.text) and any(
        likeness(cell) > 0 and " " not in cell for cell in row.cells.values()
    )


def _heading_score(row: Row) -> int:
    """0 unless the row is headings. A line such as "Class: 1b" above them scores less than they do."""
    roles = {cell: kind for cell in row.cells.values() if (kind := role(cell))}
    if len(roles) == 1 and may_be_a_surname(*roles) and (len(row.cells) > 1 or row.number > 1):
        return 0
    names = sum(kind != "other" for kind in roles.values())
    return 2 * names + len(roles) if names or len(roles) > 1 else 0


def _is_aside(row: Row, wide: bool) -> bool:
    """A title, or a total at the foot of the list. `wide` is true if most rows have several cells."""
    first, *others = row.cells.values()
    if first.endswith(":"):
        return True
    if wide and any(map(name_in, others)):
        return False
    return is_title(first) and not any(likeness(cell) > 0 for cell in others)
