"""Reads word lists as people type and save them. `problems.py` has the limits and the codes."""

import re
from collections.abc import Sequence

from msgspec import Struct, field

from hayloft.engine.errors import HayloftError, quoted
from hayloft.words.reading import cards
from hayloft.words.reading.articles import remarks_on_articles, without_article
from hayloft.words.reading.decoding import decode
from hayloft.words.reading.entry import Item, make_entry
from hayloft.words.reading.grid import Row, Sheet, from_text, tidy, with_plain_line_ends
from hayloft.words.reading.headings import role
from hayloft.words.reading.layout import Layout
from hayloft.words.reading.pairs import Meaning, Pairs, Question
from hayloft.words.reading.problems import FILE_BYTES, MOST_ROWS, BadList, BadRow, Problem, Remark, too_large
from hayloft.words.reading.sheets import Column, read_sheets
from hayloft.words.wordlist import MOST_LETTERS, MOST_WORDS, Entry

__all__ = ["FILE_BYTES", "BadList", "BadRow", "Problem", "Reading", "read_list", "read_word"]


class Reading(Struct):
    entries: list[Entry]
    """The rows that could be used, in order, each word once."""
    problems: list[Problem]
    title: str | None
    remarks: list[Remark] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    """The columns that may hold words, if there are several."""
    columns_in_doubt: bool = False
    marks: Question | None = None


def read_word(word: str, language: str) -> Entry:
    """One word as it would be read in a list, with any split or count. Raises BadRow."""
    return make_entry(tidy(word), [], base_language(language))


def read_list(
    data: bytes,
    language: str,
    *,
    columns: Sequence[int] = (),
    marks: Meaning | None = None,
    drop_articles: bool = False,
) -> Reading:
    """Raises BadList if the file as a whole cannot be used. Its content decides its format.

    `columns` (from 1) and `marks` are the teacher's answers to what an earlier reading showed.
    """
    language = base_language(language)
    sheets = read_sheets(data, lambda text: _text_sheet(decode(text, language), language))
    if any(len(row.cells) > 2 * MOST_WORDS for sheet in sheets for row in sheet.rows):
        raise too_large(f"{MOST_WORDS:,} words")
    layouts = [Layout(sheet, language, [number - 1 for number in columns]) for sheet in sheets]
    if strays := {*columns} - {column + 1 for layout in layouts for column in layout.pointed}:
        raise BadList("no_words", f"there are no words in column {min(strays)}")
    items = [item.word.lower() for layout in layouts for item in layout.items]
    if len(items) > MOST_ROWS or len(set(items)) > 3 * MOST_WORDS:
        raise too_large(f"{MOST_WORDS:,} words")
    reading = Reading([], [], None)
    entries: dict[str, tuple[int, Entry]] = {}
    for sheet, layout in zip(sheets, layouts, strict=True):
        if not layout.headed and any(other.headed for other in layouts) and not _is_a_list(layout):
            continue
        pairs = Pairs(layout.items, language, marks)
        reading.title = reading.title or layout.title
        reading.marks = reading.marks or pairs.question
        reading.remarks += [*layout.remarks, *pairs.remarks]
        if not reading.columns or (layout.asks_for_columns and not reading.columns_in_doubt):
            reading.columns, reading.columns_in_doubt = layout.columns, layout.asks_for_columns
        found = [*layout.problems, *pairs.problems, *_add(pairs.items, language, drop_articles, entries)]
        where = f"sheet {quoted(sheet.name)}: " if len(sheets) > 1 else ""
        for problem in sorted(found, key=lambda problem: problem.row):
            reading.problems.append(Problem(problem.row, problem.code, problem.word, where + problem.message))
    if not entries and not reading.problems:
        raise BadList("no_words", "there are no words in it")
    if len(reading.problems) > MOST_WORDS:
        raise too_large(f"{MOST_WORDS:,} words")
    reading.entries = [entry for _, entry in entries.values()]
    if language == "de":
        reading.remarks += remarks_on_articles(reading.entries)
    return reading


def base_language(language: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,2}", language):
        raise HayloftError(f"the language must be a code such as en, pl or de, not {quoted(language)}")
    return re.split("[-_]", language)[0].lower()


def _text_sheet(text: str, language: str) -> Sheet:
    export = cards.without_header(with_plain_line_ends(text))
    text = cards.without_markup(export.text)
    sheet = from_text(cards.without_plurals(text) if language == "de" else text, role, export.separator)
    if not export.is_anki:
        return sheet
    kept = ({c: cell for c, cell in row.cells.items() if c not in export.skipped} for row in sheet.rows)
    rows = [Row(row.number, cells) for row, cells in zip(sheet.rows, kept, strict=True) if cells]
    return Sheet("", rows, cards=True)


def _is_a_list(layout: Layout) -> bool:
    """False of a cover sheet or a sheet of notes, which hold sentences."""
    return sum(len(item.word.split()) <= 2 for item in layout.items) * 2 > len(layout.items)


def _add(
    items: list[Item], language: str, drop_articles: bool, entries: dict[str, tuple[int, Entry]]
) -> list[Problem]:
    """A repeated word is kept once, and the teacher's count replaces a guess."""
    problems = []
    for item in items:
        try:
            entry = make_entry(item.word, item.beside, language)
            if drop_articles and language == "de":
                entry = without_article(entry)
            key = entry.word.lower()
            row, known = entries.setdefault(key, (item.row, entry))
            if known.guessed and not entry.guessed:
                entries[key] = item.row, entry
            elif not entry.guessed and len(known.syllables) != len(entry.syllables):
                said = f"{len(entry.syllables)} syllables here, but {len(known.syllables)} in row {row}"
                raise BadRow("conflict", said)
        except BadRow as error:
            problems.append(Problem(item.row, error.code, item.word[:MOST_LETTERS], str(error)))
        if max(len(entries), len(problems)) > MOST_WORDS:
            raise too_large(f"{MOST_WORDS:,} words")
    return problems
