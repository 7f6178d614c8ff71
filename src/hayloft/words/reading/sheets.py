"""From a file's bytes to its sheets. Word lists and class lists both start here."""

from collections.abc import Callable, Collection, Sequence

from msgspec import Struct

from hayloft.words.reading.grid import Row, Sheet
from hayloft.words.reading.problems import FILE_BYTES, MOST_ROWS, BadList, too_large
from hayloft.words.reading.workbook import from_workbook

_SHOWN = 4


class Column(Struct, frozen=True):
    """The top of a column, for a teacher to point at."""

    number: int
    """From 1."""
    heading: str
    cells: list[str]
    chosen: bool


def read_sheets(data: bytes, read_text: Callable[[bytes], Sheet]) -> list[Sheet]:
    """`read_text` is given a file that is no workbook. Raises BadList."""
    if len(data) > FILE_BYTES:
        raise too_large(f"{FILE_BYTES // 2**20} MiB")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadList("unreadable", "this is an old Office file, or has a password; save it as XLSX or CSV")
    sheets = from_workbook(data) if data.startswith((b"PK\3\4", b"PK\5\6")) else [read_text(data)]
    if sum(len(sheet.rows) for sheet in sheets) > MOST_ROWS:
        raise too_large(f"{MOST_ROWS:,} rows")
    return sheets


def cells_of(rows: Sequence[Row], column: int) -> list[str]:
    return [row.cells[column] for row in rows if column in row.cells]


def show_columns(
    header: Row | None, rows: Sequence[Row], offered: Collection[int], chosen: Collection[int]
) -> list[Column]:
    """None if there is nothing to choose between. The cells come from the same rows."""
    if len(offered) < 2:
        return []
    top = [row for row in rows if len(row.cells) > 1][:_SHOWN] or rows[:_SHOWN]
    headings = header.cells if header else {}
    return [
        Column(at + 1, headings.get(at, ""), [row.cells.get(at, "") for row in top], at in chosen)
        for at in sorted(offered)
    ]
