"""Finds a sheet's title, its headings, and the columns that hold words and syllables."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from hayloft.engine.errors import quoted
from hayloft.words.reading.columns import (
    SAMPLE,
    cells_are_syllables,
    holds_categories,
    holds_splits,
    text_columns,
    with_cells_joined,
    with_parts_joined,
)
from hayloft.words.reading.entry import Item, as_count, has_marks, letters, take_apart
from hayloft.words.reading.grid import Row, Sheet
from hayloft.words.reading.headings import group, language_named, names_a_list, role
from hayloft.words.reading.languages import is_translation, own_column
from hayloft.words.reading.problems import MOST_COLUMNS, Problem, Remark
from hayloft.words.reading.sheets import cells_of, show_columns
from hayloft.words.syllables import suggest
from hayloft.words.wordlist import MOST_LETTERS, MOST_SYLLABLES

_TOP = 12
"""How many rows may stand above the words."""
_POINT = "choose the columns to read"


class Layout:
    """`pointed` are the columns of words that the teacher chose, from 0."""

    def __init__(self, sheet: Sheet, language: str, pointed: Sequence[int] = ()) -> None:
        self.language, self._sheet = language, sheet
        self.problems: list[Problem] = []
        self.remarks: list[Remark] = []
        self.asks_for_columns = False
        self._words: list[int] = []
        self._beside: list[int] = []
        rows = [with_parts_joined(row) for row in sheet.rows]
        at = self._header(rows)
        self.headed = at is not None
        above = rows[: self._title_rows(rows) if at is None else at]
        self.title = next((_title(row) for row in above if letters(row.text)), None)
        if at is None and not above and _stands_alone(rows):
            said = "is this a title or a word? End a title with a colon, or take away the blank row"
            self._doubt(rows[0], rows[0].text, said)
            above = rows[:1]
        header = None if at is None else rows[at]
        rows = rows[len(above) + self.headed :]
        texts = text_columns(rows)
        self.pointed = sorted(column for column in texts if column in pointed)
        self.items = list(self._under(header, rows) if header else self._bare(rows))
        offered = {*texts} - {*self._beside} if self._words else set()
        self.columns = show_columns(header, rows, offered, self._words)

    def _ask_for_columns(self, row: Row, word: str, message: str) -> None:
        self.asks_for_columns = True
        self._doubt(row, word, message)

    def _remark_on(self, cells: list[str]) -> None:
        said = f"the column that starts with {quoted(cells[0])} was not read"
        self.remarks.append(Remark("column", cells[:3], said))

    def _doubt(self, row: Row, word: str, message: str) -> None:
        self.problems.append(Problem(row.number, "ambiguous", word[:MOST_LETTERS], message))

    def _header(self, rows: list[Row]) -> int | None:
        top = rows[:_TOP]
        first = next((at for at, row in enumerate(top) if len(row.cells) > 1), 0)
        if self._names_sides(rows[first:]) and (first < 2 or self._title_rows(rows) >= first):
            return first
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

    def _names_sides(self, rows: list[Row]) -> bool:
        """Such headings as "front" and "noun" are also words, so they count only above all the others."""
        if len(rows) < 2 or _looks_like_an_entry(rows[0]):
            return False
        cells = list(rows[0].cells.values())
        sides = [column for column, cell in rows[0].cells.items() if role(cell) == "side"]
        if not sides or any(role(cell) == "side" for cell in cells_of(rows[1:3], sides[0])):
            return False
        named = sum(role(cell) is not None for cell in cells)
        languages = [language_named(cell) for cell in cells if len(cell) > 3]
        return (named > 1 and named * 2 >= len(cells)) or self.language in languages

    def _title_rows(self, rows: list[Row]) -> int:
        """How many rows at the top are plainly not words."""
        for at, (row, below) in enumerate(pairwise(rows[:_TOP])):
            rest, text = rows[at + 1 : SAMPLE], row.text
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

    def _under(self, header: Row, rows: list[Row]) -> Iterator[Item]:
        roles = {column: role(cell) for column, cell in header.cells.items()}
        rows = [row for row in rows if row.text.casefold() != header.text.casefold()]
        if sum(group(cell) is not None for cell in header.cells.values()) > 1:
            yield from _in_groups(header, rows)
            return
        if len(roles) == 1:
            yield from self._bare(rows, named=True)
            return
        self._words = words = self.pointed or self._headed_words(header, rows)
        self._beside = [column for column in roles if roles[column] == "syllables" and column not in words]
        syllables = [column for column in roles if roles[column] == "syllables"]
        if len(words) == 1:
            syllables = _own_syllables(header, words[0], syllables)
            syllables = syllables or [c for c in text_columns(rows) if holds_splits(rows, words[0], c)]
            self._beside += [column for column in syllables if column not in words]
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

    def _headed_words(self, header: Row, rows: list[Row]) -> list[int]:
        """The list's language chooses its column."""
        roles = {column: role(cell) for column, cell in header.cells.items()}
        named = {column: code for column, cell in header.cells.items() if (code := language_named(cell))}
        words = [column for column in named if named[column] == self.language]
        words = words or [column for column in roles if roles[column] == "word"]
        if len({header.cells[column].casefold() for column in words}) > 1:
            said = f"several columns are headed as words, and only the first was read; {_POINT}"
            self._ask_for_columns(header, header.text, said)
            return words[:1]
        if words:
            return words
        texts = text_columns(rows)
        if sides := [c for c in sorted(texts) if roles.get(c) == "side" and c not in named]:
            word = sides.pop(own_column([cells_of(rows, column) for column in sides], self.language))
            for column in sides:
                self._remark_on(cells_of(rows, column))
            return [word]
        unnamed = [column for column in texts if roles.get(column) is None]
        if named and not unnamed:
            said = f"no column is headed with the list's language; change the language, or {_POINT}"
            self._ask_for_columns(header, header.text, said)
        return (unnamed or [column for column in texts if column in named] or texts or [min(roles)])[:1]

    def _bare(self, rows: list[Row], named: bool = False) -> Iterator[Item]:
        """Rows with no headings to go by, or only that of the words."""
        if not (self.pointed or self._sheet.prose) and cells_are_syllables(rows, self.language):
            examples = [" ".join(row.cells.values()) for row in rows if len(row.cells) > 1][:3]
            said = f"rows such as {quoted(examples[0])} were read as the syllables of one word"
            self.remarks.append(Remark("joined", examples, said))
            rows = [with_cells_joined(row) for row in rows]
        if len(self.pointed) < 2:
            yield from self._column(rows, (self.pointed or [self._likeliest(rows, named)])[0], named)
            return
        items: list[Item] = []
        for word, end in pairwise([*self.pointed, MOST_COLUMNS]):
            own = [Row(r.number, {c: cell for c, cell in r.cells.items() if word <= c < end}) for r in rows]
            items += self._column([row for row in own if word in row.cells], word, named)
        yield from sorted(items, key=lambda item: item.row)

    def _column(self, rows: list[Row], word: int, named: bool) -> Iterator[Item]:
        texts, prose = text_columns(rows), self._sheet.prose
        splits = [column for column in texts if holds_splits(rows, word, column)]
        counts = self._count_columns(rows, word, splits)
        others = [] if self.pointed else [c for c in texts if c not in (word, *splits, *counts)]
        numbered = any(as_count(cell) is not None for row in rows for cell in row.cells.values())
        if others and not self._sheet.cards:
            if len(rows) == 1 and (splits or numbered):
                yield from _run_of_words(rows[0])
                return
            in_a_sentence = prose and (named or max(len(row.cells) for row in rows) > 2)
            if not (splits or numbered) and (in_a_sentence or (len(rows) == 1 and not named)):
                yield from (Item(row.number, cell, []) for row in rows for cell in row.cells.values())
                return
        for column in others:
            self._pass_over(rows, word, column, explained=bool(splits or numbered or named))
        self._words.append(word)
        self._beside += splits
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

    def _likeliest(self, rows: list[Row], named: bool) -> int:
        texts = text_columns(rows)
        if named or len(rows) < 2 or len(texts) < 2 or holds_splits(rows, texts[0], texts[1]):
            return texts[0] if texts else 0
        first, second = (cells_of(rows, column) for column in texts[:2])
        if len(second) * 3 < len(first) * 2 or holds_categories(second):
            return texts[0]
        return texts[own_column([first, second], self.language)]

    def _pass_over(self, rows: list[Row], word: int, column: int, explained: bool) -> None:
        """A column without a heading is never left out in silence."""
        cells = cells_of(rows, column)
        harmless = explained or self._sheet.cards or holds_categories(cells)
        if harmless or is_translation(cells, cells_of(rows, word), self.language):
            self._remark_on(cells)
        else:
            said = f"this column may hold more words or notes, and was not read; add headings, or {_POINT}"
            self._ask_for_columns(next(row for row in rows if column in row.cells), cells[0], said)

    def _count_columns(self, rows: list[Row], word: int, splits: list[int]) -> list[int]:
        """Tells counts from running numbers and other figures, by how well they suit the words."""
        rows = [row for row in rows if word in row.cells]
        found = []
        for column in sorted({column for row in rows for column in row.cells} - {word, *splits}):
            filled = [row for row in rows if column in row.cells][:SAMPLE]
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


def _in_groups(header: Row, rows: list[Row]) -> Iterator[Item]:
    """Under headings such as "2 syllables". One that is merged over several columns stands in the first."""
    starts = {c: max((h for h in header.cells if h <= c), default=None) for c in range(MOST_COLUMNS)}
    counts = {column: group(cell) for column, cell in header.cells.items()}
    for row in rows:
        for column, cell in row.cells.items():
            start = starts.get(column)
            if start is not None and (count := counts[start]) and (start == column or letters(cell)):
                yield Item(row.number, cell, [count])


def _own_syllables(header: Row, word: int, syllables: list[int]) -> list[int]:
    """Beside columns in several languages, syllables belong to the nearest one on their left."""
    starts = sorted({word, *(column for column, cell in header.cells.items() if language_named(cell))})
    if len(syllables) == 1 and syllables[0] > starts[-1]:
        return syllables
    return [c for c in syllables if max((s for s in starts if s <= c), default=starts[0]) == word]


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
