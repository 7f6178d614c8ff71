"""From bytes to text. Detectors misread short lists, so the language's own letters decide."""

import codecs
import re

from hayloft.words.reading.problems import MOST_ROWS, BadList, too_large

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_WINDOWS = {
    "cp1250": "pl cs sk hu sl hr bs ro sq",
    "cp1251": "ru uk be bg mk sr",
    "cp1253": "el",
    "cp1254": "tr",
    "cp1255": "he",
    "cp1256": "ar fa",
    "cp1257": "lt lv et",
}
_OLDER = {"pl": ("iso8859_2", "mac_latin2", "cp852"), "de": ("mac_roman", "cp850"), "en": ("mac_roman",)}
_LETTERS = {"pl": "ąćęłńóśźż", "de": "äöüßéèêàâçñ", "en": "éèêëïàâçñäöü"}
_SIGNS = "·•–—…„“”‘’«»\xa0\xad"
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_OTHER_FORMAT = re.compile(r"\s*(%PDF-|\{\\rtf|<\?xml|<!doctype|<html|<table)", re.IGNORECASE)


def decode(data: bytes, language: str) -> str:
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    try:
        if marked:
            text = data.decode(marked)
        elif b"\0" in data.rstrip(b"\0") or (len(data) % 2 == 0 and data[1::2] == b"\0"):
            text = data.decode("utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be")
            if not re.search("[ -~]{2}|\n", text):
                raise UnicodeError
        else:
            text = _unmarked(data, language)
    except UnicodeError:
        text = "\0."
    text = text.rstrip("\0\x1a")
    if _BINARY.search(text) or _OTHER_FORMAT.match(text):
        raise BadList("unreadable", "this is damaged, or is not a CSV, TSV, text, XLSX or ODS file")
    return text


def _unmarked(data: bytes, language: str) -> str:
    letters = _LETTERS.get(language, "")
    foreign = re.compile(f"[^\\x00-\\x7f{letters}{letters.upper()}{_SIGNS}]")
    windows = next((page for page, users in _WINDOWS.items() if language in users.split()), "cp1252")

    def as_utf8(part: bytes) -> str | None:
        try:
            text = part.decode()
        except UnicodeError:
            return None
        # PÓŁKA in Windows-1250 happens to be valid UTF-8.
        mistaken = foreign.search(text) and not foreign.search(part.decode(windows, "replace"))
        return None if mistaken else text

    if (whole := as_utf8(data)) is not None:
        return whole
    if max(data.count(b"\n"), data.count(b"\r")) > 10 * MOST_ROWS:
        raise too_large(f"{MOST_ROWS:,} rows")
    # Lists that were joined together may hold lines of both kinds.
    lines = [(line, as_utf8(line)) for line in data.splitlines(keepends=True)]
    rest = b"".join(line for line, text in lines if text is None)

    def oddness(page: str) -> int:
        text = rest.decode(page, "replace")
        return len(foreign.findall(text)) + len(re.findall(r"[a-z][„“”…«»][a-z]", text))

    page = min((windows, *_OLDER.get(language, ())), key=oddness)
    return "".join(line.decode(page, "replace") if text is None else text for line, text in lines)
