"""What Unicode's CLDR calls the emoji that are fit for children."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from hayloft.engine.errors import HayloftError

FOLDER = Path(__file__).parents[1] / "generated"
"""web/picture-set.js writes a file here for each language."""


class Emoji(Struct, frozen=True, array_like=True):
    picture: str
    label: str
    keywords: list[str]
    is_sign: bool
    """A symbol or a flag, not a thing."""


@cache
def emoji(language: str) -> list[Emoji]:
    """Things first, then people, then signs."""
    try:
        return msgspec.json.decode((FOLDER / f"emoji-{language}.json").read_bytes(), type=list[Emoji])
    except FileNotFoundError as error:
        said = "the pictures' names are missing; build the page: python scripts/build_page.py build"
        raise HayloftError(said) from error
