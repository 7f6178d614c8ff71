"""Finds a sheet's title, its headings, and the columns that hold words and syllables."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from hayloft.engine.errors import quoted
from hayloft.words.reading.entry import as_count, has_marks, letters, take_apart
from hayloft.words.reading.grid import Row, Sheet
from hayloft.words.reading.headings import group, names_a_list, role
from hayloft.words.reading.problems import Problem
from hayloft.words.syllables import suggest
from hayloft.words.wordlist import MOST_LETTERS, MOST_SYLLABLES

_TOP = 12
"""How many rows may stand above the words."""
_ARTICLES = ("der", "die", "das")
_SAMPLE = 60
"""How many rows tell what a column without a heading holds."""


class Item(NamedTuple):
    row: int
    word: str
    beside: list[str]
    """Its splits and counts."""


class Layout:
    def __init__(self, sheet: Sheet, language: str) -> None:
        self.language = language
        self.problems: list[Problem] = []
        rows = [_with_parts_joined(row) for row in sheet.rows]
        at = self._header(rows)
        self.headed = at is not None
        above = rows[: self._title_rows(rows) if at is None else at]
        self.title = next((_title(row) for row in above if letters(row.text)), None)
        if at is not None:
            self.items = list(self._under(rows[at], rows[at + 1 :], sheet.prose))
        else:
            if not above and _stands_alone(rows):
                said = "is this a title or a word? End a title with a colon, or take away the blank row"
                self._doubt(rows[0], rows[0].text, said)
                above = rows[:1]
            self.items = list(self._bare(rows[len(above) :], sheet.prose))

    def _doubt(self, row: Row, word: str, message: str) -> None:
        self.problems.append(Problem(row.number, "ambiguous", word[:MOST_LETTERS], message))

    def _header(self, rows: list[Row]) -> int | None:
        top = rows[:_TOP]
        for at, row in enumerate(top):
            if _is_header(row) and not (len(rows) == 1 and len(row.cells) > 3):
                for above in top[:at]:
                    if len(above.cells) > 1 and _looks_like_an_entry(above):
                        self._doubt(above, above.text, "this stands above the headings; move it below them")
                return at
        for at, row in enumerate(top):
            if len(row.cells) == 1 and (role(row.text) == "word" or _is_syllables_heading(row.text)):
                if at == 0 or self._title_rows(rows) >= at or rows[at - 1].number + 1 < row.number <= 4:
                    return at
                if at == 1:
                    said = (
                        f"is this a title, or is {quoted(row.text)} a word? Leave a blank row under a title"
                    )
                    self._doubt(rows[0], rows[0].text, said)
                    return at
        return None

    def _title_rows(self, rows: list[Row]) -> int:
        """How many rows at the top are plainly not words."""
        for at, (row, below) in enumerate(pairwise(rows[:_TOP])):
            rest, text = rows[at + 1 : _SAMPLE], row.text
            if len(row.cells) > 1 and (_looks_like_an_entry(row) or len(below.cells) > 1):
                return at
            word, given = take_apart(text)
            counted = any(len(other.cells) == 1 and take_apart(other.text)[1] for other in rest)
            if group(text) or (counted and given and as_count(given[-1]) == self._expected(word)):
                return at
            set_apart = below.number > row.number + 1 and not given and not has_marks(text)
            unlike = (
                all(len(other.cells) > 1 for other in rest)
                or (text[0].isupper() and all(other.text[0].islower() for other in rest))
                or len(text.split()) > max(2, *(len(other.text.split()) for other in rest))
            )
            wordy = not (given or has_marks(text)) and len(text.split()) > (1 if len(below.cells) > 1 else 2)
            if not (names_a_list(text) or ((set_apart or wordy) and unlike and text[0].isupper())):
                return at
        return max(0, len(rows[:_TOP]) - 1)

    def _expected(self, word: str) -> int:
        word = take_apart(word)[0][:MOST_LETTERS]
        if has_marks(word):
            return len(re.findall(r"[^\W\d_]+", word))
        return len(suggest(word, self.language) or ()) if any(map(str.isalpha, word)) else 0

    def _under(self, header: Row, rows: list[Row], prose: bool) -> Iterator[Item]:
        roles = {column: role(cell) for column, cell in header.cells.items()}
        rows = [row for row in rows if row.text.casefold() != header.text.casefold()]
        counts = {column: count for column, cell in header.cells.items() if (count := group(cell))}
        if len(counts) > 1:
            for row in rows:
                yield from (Item(row.number, row.cells[c], [counts[c]]) for c in counts if c in row.cells)
            return
        if len(roles) == 1:
            yield from self._bare(rows, prose, named=True)
            return
        syllables = [column for column in roles if roles[column] == "syllables"]
        words = [column for column in roles if roles[column] == "word"]
        if not words:
            unnamed = [c for c in _text_columns(rows) if roles.get(c) is None]
            words = (unnamed or _text_columns(rows) or [min(roles)])[:1]
        if len(words) > 1 and len({header.cells[column].casefold() for column in words}) > 1:
            said = "several columns are headed as words, and only the first was read; rename the others"
            self._doubt(header, header.text, said)
            words = words[:1]
        if not syllables and len(words) == 1:
            syllables = [c for c in _text_columns(rows) if _holds_splits(rows, words[0], c)]
        for row in rows:
            if len(row.cells) == 1 and _is_remark(row.text):
                continue
            for word, end in pairwise([*words, max(row.cells) + max(roles) + 1]):
                mine = [c for c in syllables if c != word and c < end and (c > word or word == words[0])]
                beside = [row.cells[column] for column in mine if column in row.cells]
                if word in row.cells:
                    yield Item(row.number, row.cells[word], beside)
                elif beside:
                    yield (
                        Item(row.number, beside[0], beside[1:])
                        if letters(beside[0])
                        else Item(row.number, "", beside)
                    )

    def _bare(self, rows: list[Row], prose: bool, named: bool = False) -> Iterator[Item]:
        """Rows with no headings to go by, or only that of the words."""
        texts = _text_columns(rows)
        word = texts[0] if texts else 0
        splits = [column for column in texts if _holds_splits(rows, word, column)]
        counts = self._count_columns(rows, word, splits)
        others = [column for column in texts[1:] if column not in splits and column not in counts]
        numbered = any(as_count(cell) is not None for row in rows for cell in row.cells.values())
        if others and not (splits or numbered) and (prose or not named):
            if len(rows) == 1 or (prose and (named or max(len(row.cells) for row in rows) > 2)):
                yield from (Item(row.number, cell, []) for row in rows for cell in row.cells.values())
                return
            for column in others:
                cells = [row.cells[column] for row in rows if column in row.cells]
                if len(set(cells)) == len(cells):  # repeats would show it to be a category
                    row = next(row for row in rows if column in row.cells)
                    said = "this column may hold more words or notes, and was not read; add a row of headings"
                    self._doubt(row, cells[0], said)
        if len(rows) == 1 and others and (splits or numbered):
            yield from _run_of_words(rows[0])
            return
        section: list[str] = []
        for row in rows:
            if len(row.cells) == 1 and (count := group(row.text)):
                section = [count]
            elif len(row.cells) == 1 and _is_remark(row.text):
                section = []
            elif len(row.cells) == 1 and word not in row.cells:
                if as_count(row.text) is None:
                    yield Item(row.number, row.text, section)
            else:
                beside = [row.cells[column] for column in (*splits, *counts) if column in row.cells]
                yield Item(row.number, row.cells.get(word, ""), [*dict.fromkeys(beside), *section])

    def _count_columns(self, rows: list[Row], word: int, splits: list[int]) -> list[int]:
        """Tells counts from running numbers and other figures, by how well they suit the words."""
        rows = [row for row in rows if word in row.cells]
        found = []
        for column in sorted({column for row in rows for column in row.cells} - {word, *splits}):
            filled = [row for row in rows if column in row.cells][:_SAMPLE]
            pairs = [(row, n) for row in filled if (n := as_count(row.cells[column])) is not None]
            numbers = [number for _, number in pairs]
            if sum(number <= MOST_SYLLABLES for number in numbers) * 2 < len(filled):
                continue
            expected = [
                self._expected(row.cells.get([*splits, word][0], row.cells[word])) for row, _ in pairs
            ]
            suits = sum(a == b for a, b in zip(numbers, expected, strict=True)) / len(pairs)
            rising = all(a < b for a, b in pairwise(numbers))
            if rising and suits < 1 and (column < word or len(pairs) > 4):
                continue
            unsure = any(expected) and len(pairs) > 2 and suits <= (0.7 if rising else 0.4)
            if not unsure:
                found.append((suits, column))
            elif not (found or (rising and numbers[0] == 1 and suits < 0.5)):
                said = (
                    "these numbers do not look like syllable counts, and were not read; add a row of headings"
                )
                self._doubt(pairs[0][0], pairs[0][0].cells[word], said)
        return [max(found, key=lambda pair: pair[0])[1]] if found else []


def _run_of_words(row: Row) -> list[Item]:
    """One line such as `banana, 3, lemon, le-mon`."""
    items: list[Item] = []
    for cell in row.cells.values():
        if items and (as_count(cell) is not None or letters(cell) == letters(items[-1].word)):
            items[-1].beside.append(cell)
        elif letters(cell):
            items.append(Item(row.number, cell, []))
    return items


def _with_parts_joined(row: Row) -> Row:
    """A word followed by a cell for each of its syllables becomes a word and a split."""
    columns = [column for column, cell in row.cells.items() if letters(cell)][: MOST_SYLLABLES + 1]
    for end in range(3, len(columns) + 1):
        word, *parts = (row.cells[column] for column in columns[:end])
        if letters("".join(parts)) == letters(word):
            cells = {column: cell for column, cell in row.cells.items() if column not in columns[2:end]}
            return Row(row.number, cells | {columns[1]: "·".join(parts)})
    return row


def _stands_alone(rows: list[Row]) -> bool:
    """The first row has a capital and no syllables, and the list's only blank row is under it."""
    gaps = [below.number > row.number + 1 for row, below in pairwise(rows)]
    if len(gaps) < 2 or not gaps[0] or any(gaps[1:]) or len(rows[0].cells) > 1:
        return False
    text = rows[0].text
    return text[0].isupper() and not has_marks(text) and not take_apart(text)[1]


def _title(row: Row) -> str:
    return " ".join(row.text.strip("#: ").split())[:80]


def _is_remark(text: str) -> bool:
    return text.startswith(("# ", "## ", "//")) or text.rstrip("_.… ").endswith(":")


def _is_syllables_heading(text: str) -> bool:
    return letters(text) in ("syllables", "sylaby", "silben")


def _looks_like_an_entry(row: Row) -> bool:
    cells = list(row.cells.values())
    if names_a_list(cells[0]):
        return False
    spelt = [letters(cell) for cell in cells if letters(cell)]
    return len(set(spelt)) < len(spelt) or any(0 < (as_count(cell) or 0) <= MOST_SYLLABLES for cell in cells)


def _is_header(row: Row) -> bool:
    cells = list(row.cells.values())
    roles = [role(cell) for cell in cells]
    if sum(group(cell) is not None for cell in cells) > 1 or {"word", "syllables"} <= set(roles):
        return True
    named = "word" in roles or any(
        kind == "syllables" and (column > 0 or _is_syllables_heading(cell))
        for column, (cell, kind) in enumerate(zip(cells, roles, strict=True))
    )
    return len(cells) > 1 and named and not _looks_like_an_entry(row) and not cells[0].endswith(":")


def _text_columns(rows: list[Row]) -> list[int]:
    """The columns that hold letters. The first is the likeliest to hold the words."""
    filled: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in row.cells.items():
            if letters(cell) and as_count(cell) is None and not (cell in _ARTICLES and len(row.cells) > 1):
                filled.setdefault(column, []).append(letters(cell))
    most = max((len(set(cells)) for cells in filled.values()), default=0)
    return sorted(filled, key=lambda column: (len(set(filled[column])) * 3 <= most * 2, column))


def _holds_splits(rows: list[Row], word: int, column: int) -> bool:
    pairs = [(row.cells.get(word, ""), row.cells[column]) for row in rows if column in row.cells]
    pairs = [(a, b) for a, b in pairs[:_SAMPLE] if as_count(b) is None]
    same = sum(letters(take_apart(a)[0]) == letters(b) for a, b in pairs)
    return column != word and same > 0 and same * 3 >= len(pairs)
