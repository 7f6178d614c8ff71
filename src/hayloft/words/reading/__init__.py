"""Reads word lists as people type and save them. `problems.py` has the limits and the codes."""

import re

from msgspec import Struct

from hayloft.engine.errors import HayloftError, quoted
from hayloft.words.reading.decoding import decode
from hayloft.words.reading.entry import make_entry
from hayloft.words.reading.grid import Sheet, from_text, tidy
from hayloft.words.reading.layout import Layout
from hayloft.words.reading.problems import FILE_BYTES, MOST_ROWS, BadList, BadRow, Problem, too_large
from hayloft.words.reading.workbook import from_workbook
from hayloft.words.wordlist import MOST_LETTERS, MOST_WORDS, Entry

__all__ = ["FILE_BYTES", "BadList", "BadRow", "Problem", "Reading", "read_list", "read_word"]


class Reading(Struct):
    entries: list[Entry]
    """The rows that could be used, in order, each word once."""
    problems: list[Problem]
    title: str | None


def read_word(word: str, language: str) -> Entry:
    """One word as it would be read in a list, with any split or count. Raises BadRow."""
    return make_entry(tidy(word), [], _base(language))


def read_list(data: bytes, language: str) -> Reading:
    """Raises BadList if the file as a whole cannot be used. Its content decides its format."""
    language = _base(language)
    sheets = _sheets(data, language)
    if sum(len(sheet.rows) for sheet in sheets) > MOST_ROWS:
        raise too_large(f"{MOST_ROWS:,} rows")
    if any(len(row.cells) > 2 * MOST_WORDS for sheet in sheets for row in sheet.rows):
        raise too_large(f"{MOST_WORDS:,} words")
    layouts = [Layout(sheet, language) for sheet in sheets]
    if sum(len(layout.items) for layout in layouts) > MOST_ROWS:
        raise too_large(f"{MOST_WORDS:,} words")
    entries: dict[str, tuple[int, Entry]] = {}
    problems = []
    title = None
    for sheet, layout in zip(sheets, layouts, strict=True):
        if not layout.headed and any(other.headed for other in layouts) and not _is_a_list(layout):
            continue
        title = title or layout.title
        where = f"sheet {quoted(sheet.name)}: " if len(sheets) > 1 else ""
        for problem in sorted([*layout.problems, *_add(layout, entries)], key=lambda problem: problem.row):
            problems.append(Problem(problem.row, problem.code, problem.word, where + problem.message))
    if not entries and not problems:
        raise BadList("no_words", "there are no words in it")
    return Reading([entry for _, entry in entries.values()], problems, title)


def _base(language: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,2}", language):
        raise HayloftError(f"the language must be a code such as en, pl or de, not {quoted(language)}")
    return re.split("[-_]", language)[0].lower()


def _sheets(data: bytes, language: str) -> list[Sheet]:
    if len(data) > FILE_BYTES:
        raise too_large(f"{FILE_BYTES // 2**20} MiB")
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        return from_workbook(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadList("unreadable", "this is an old Office file, or has a password; save it as XLSX or CSV")
    return [from_text(decode(data, language))]


def _is_a_list(layout: Layout) -> bool:
    """False of a cover sheet or a sheet of notes, which hold sentences."""
    return sum(len(item.word.split()) <= 2 for item in layout.items) * 2 > len(layout.items)


def _add(layout: Layout, entries: dict[str, tuple[int, Entry]]) -> list[Problem]:
    """A repeated word is kept once, and the teacher's count replaces a guess."""
    problems = []
    for item in layout.items:
        try:
            entry = make_entry(item.word, item.beside, layout.language)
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
