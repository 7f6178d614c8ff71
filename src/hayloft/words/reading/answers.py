"""A teacher's answers about a file, as they are typed on the command line or sent in an address."""

import re
from typing import get_args

from hayloft.engine.errors import HayloftError, quoted
from hayloft.words.reading.pairs import Meaning


def column_numbers(text: str) -> list[int]:
    if not re.fullmatch(r"( *[1-9][0-9]{0,2} *(,|$)){0,256}", text):
        raise HayloftError(f"columns are numbers from 1, such as 1,3; not {quoted(text)}")
    return [int(number) for number in text.split(",") if number]


def mark_meaning(text: str | None) -> Meaning | None:
    meanings: tuple[Meaning, ...] = get_args(Meaning)
    if text and text not in meanings:
        raise HayloftError(f"marks must be one of {', '.join(meanings)}; not {quoted(text)}")
    return next((meaning for meaning in meanings if meaning == text), None)
