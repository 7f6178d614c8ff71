"""Takes off what flashcard programs and vocabulary books put around a word."""

import html
import re
from typing import NamedTuple

_ANKI_LINE = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)\n?",
    re.IGNORECASE,
)
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_BREAK = re.compile(r"<br ?/?>|</?(?:div|p|li)\b[^<>\n]{0,500}>", re.IGNORECASE)
_MARKUP = re.compile(
    r"</?(?:[biu]|em|strong|span|font|su[bp]|img|[ou]l)(?: [^<>\n]{0,500})?/?>|\[sound:[^][\n]{1,200}\]",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{2,8};")
_ENDING = r"(?:[¨\"] ?[-–]?|[-–] ?[¨\"]?)(?:e|e?n|er|s|se|nen|\(e\)s)"
_PLURAL = re.compile(
    rf"(?<=\w)(?:(?:, {_ENDING}){{1,2}}|, (?:¨ ?[-–]?|[-–] ?¨|[-–](?!,))| ?\((?:{_ENDING}|¨?[-–]¨?)\))"
    r"(?= ?(?:$|[\t;,\"|=(])| [-–] )",
    re.MULTILINE,
)
_NOTE = re.compile(
    r"\((?:sich|się|to|an?|the|der|die|das|[mfnv]|adj|adv|noun|verb|pl|sg|etw|jdn|jdm|sth|sb)\.?\)"
    r"|, (?:der|die|das)$",
    re.IGNORECASE,
)


class Export(NamedTuple):
    text: str
    """With blank lines for the header's, so that rows keep their numbers."""
    separator: str | None
    skipped: set[int]
    """The columns, from 0, that hold tags, decks and the like."""
    is_anki: bool


def without_header(text: str) -> Export:
    """Anki starts a file with lines such as `#separator:tab`."""
    told: dict[str, str] = {}
    at = lines = 0
    while lines < 20 and (line := _ANKI_LINE.match(text, at)):
        told[line[1].lower()], at, lines = line[2], line.end(), lines + 1
    named = told.get("separator", "")
    separator = _SEPARATORS.get(
        named.strip(" \t;,").lower(), named if named in _SEPARATORS.values() else None
    )
    numbers = (re.match(r" ?(\d{1,3})", value) for key, value in told.items() if key.endswith(" column"))
    rest = "\n" * lines + text[at:]
    if "columns" in told and ("\t" in told["columns"] or (separator or "\t") in told["columns"]):
        rest = "\n" * (lines - 1) + told["columns"] + "\n" + text[at:]
    return Export(rest, separator, {int(found[1]) - 1 for found in numbers if found}, bool(told))


def without_markup(text: str) -> str:
    """A line break in a card stays one, inside its cell."""

    def letter(entity: re.Match[str]) -> str:
        meant = html.unescape(entity[0])
        return " " if meant in '"\t\r\n;,' else meant

    return _ENTITY.sub(letter, _MARKUP.sub("", _BREAK.sub("\u2028", text)))


def without_plurals(text: str) -> str:
    """`der Tisch, -e` is `der Tisch`. `text` may be a whole file, since that comma parts no cells."""
    return _PLURAL.sub("", text)


def without_grammar(cell: str) -> str:
    """`(sich) freuen` is `freuen`, and `Tisch (m)` is `Tisch`."""
    return re.sub(" +", " ", _NOTE.sub("", without_plurals(cell))).strip() or cell
