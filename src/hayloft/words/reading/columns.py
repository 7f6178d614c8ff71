"""What the columns of a sheet hold, going by their cells."""

from collections.abc import Sequence

from hayloft.words.reading.entry import as_count, letters, take_apart
from hayloft.words.reading.grid import Row
from hayloft.words.syllables import is_known, suggest
from hayloft.words.wordlist import MOST_LETTERS, MOST_SYLLABLES

SAMPLE = 60
"""How many rows tell what a column without a heading holds."""
_ARTICLES = ("der", "die", "das")


def text_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that hold letters. The first is the likeliest to hold the words."""
    filled: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in row.cells.items():
            if letters(cell) and as_count(cell) is None and not (cell in _ARTICLES and len(row.cells) > 1):
                filled.setdefault(column, []).append(letters(cell))
    most = max((len(set(cells)) for cells in filled.values()), default=0)
    return sorted(filled, key=lambda column: (len(set(filled[column])) * 3 <= most * 2, column))


def holds_splits(rows: Sequence[Row], word: int, column: int) -> bool:
    pairs = [(row.cells.get(word, ""), row.cells[column]) for row in rows if column in row.cells]
    pairs = [(a, b) for a, b in pairs[:SAMPLE] if as_count(b) is None]
    same = sum(letters(take_apart(a)[0]) == letters(b) for a, b in pairs)
    return column != word and same > 0 and same * 3 >= len(pairs)


def holds_categories(cells: Sequence[str]) -> bool:
    """A few values, each beside several words."""
    return len(set(cells)) * 2 <= len(cells)


def with_parts_joined(row: Row) -> Row:
    """A word followed by a cell for each of its syllables becomes a word and a split."""
    columns = [column for column, cell in row.cells.items() if letters(cell)][: MOST_SYLLABLES + 1]
    for end in range(3, len(columns) + 1):
        word, *parts = (row.cells[column] for column in columns[:end])
        if letters("".join(parts)) == letters(word):
            cells = {column: cell for column, cell in row.cells.items() if column not in columns[2:end]}
            return Row(row.number, cells | {columns[1]: "·".join(parts)})
    return row


def with_cells_joined(row: Row) -> Row:
    """A row of syllables becomes one split word."""
    parts = {column: cell for column, cell in row.cells.items() if letters(cell)}
    others = {column: cell for column, cell in row.cells.items() if column not in parts}
    joined = {min(parts): "·".join(parts.values())} if parts else {}
    return Row(row.number, dict(sorted((others | joined).items())))


def cells_are_syllables(rows: Sequence[Row], language: str) -> bool:
    """True of rows such as `an;i;mal`."""
    cut = [parts for row in rows[:SAMPLE] if len(parts := list(filter(letters, row.cells.values()))) > 1]
    words = ["".join(parts) for parts in cut]
    if not cut or not all(word.isalpha() and len(word) <= MOST_LETTERS for word in words):
        return False
    if sum(is_known(word, language) for word in words) * 3 > len(words) * 2:
        return True
    if language == "en" or len(cut) < 3 or any(part[0].isupper() for parts in cut for part in parts[1:]):
        return False
    agreed = sum(suggest(word, language) == parts for word, parts in zip(words, cut, strict=True))
    short = sum(min(map(len, parts)) < 3 for parts in cut)
    return agreed * 3 > len(cut) * 2 and short * 2 > len(cut)
