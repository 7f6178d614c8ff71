"""The reader's limits, and what it says when it cannot use a file or a row."""

from typing import Literal

from msgspec import Struct

from hayloft.engine.errors import HayloftError

FILE_BYTES = 2 * 1024 * 1024
UNPACKED_BYTES = 10 * 1024 * 1024
MOST_ROWS = 10_000
MOST_COLUMNS = 256
MOST_CELLS = 250_000
"""In the rectangles that a workbook's sheets fill, empty cells included."""
MOST_FILLED = 40_000

RowCode = Literal["not_a_word", "bad_count", "bad_split", "disagree", "ambiguous", "conflict", "needs_split"]
"""
not_a_word   the word is missing, too long, or holds digits, signs or damaged letters
bad_count    the count is not a whole number from 1 to 12
bad_split    the split does not spell the word
disagree     the row's split and count differ
ambiguous    the row can be read in two ways
conflict     an earlier row has the same word with another count
needs_split  there is no split or count, and no suggestion in this language
"""

RemarkCode = Literal["articles", "column", "pairs", "joined"]
"""
articles  German words start with an article, which counts as a syllable
column    a column of text was not read
pairs     rows hold pairs of words, and only one of each was read
joined    each cell of a row was read as one syllable of a word
"""

FileCode = Literal["too_large", "unreadable", "no_words"]
"""
too_large   past a limit on bytes, rows, cells or words
unreadable  damaged, locked, or neither text nor XLSX nor ODS
no_words    nothing in it but blanks, a title or headings
"""


class Problem(Struct, frozen=True):
    row: int
    """From 1, as an editor or a spreadsheet numbers it."""
    code: RowCode
    word: str
    message: str
    """In English. It starts with the sheet's name if the workbook has several."""


class Remark(Struct, frozen=True):
    """Something to know about rows that could be used."""

    code: RemarkCode
    words: list[str]
    """All the words with an article. For the other codes, the first few."""
    message: str
    """In English."""


class BadList(HayloftError):
    """A file of which nothing can be used."""

    def __init__(self, code: FileCode, message: str) -> None:
        super().__init__(message)
        self.code = code


class BadRow(HayloftError):
    def __init__(self, code: RowCode, message: str) -> None:
        super().__init__(message)
        self.code = code


def too_large(what: str) -> BadList:
    return BadList("too_large", f"a list may have at most {what}")
