"""A teacher's own words."""

from typing import Annotated

from msgspec import Meta, Struct

MOST_WORDS = 2000
MOST_LETTERS = 60
MOST_SYLLABLES = 12

Text = Annotated[str, Meta(min_length=1, max_length=MOST_LETTERS)]
Reference = Annotated[str, Meta(pattern=r"^(media:[0-9a-f]{32}|[a-z0-9-]{1,80}|)\Z")]
"""The name of an icon, or `media:ID` for a stored photo or recording, or nothing."""


class Entry(Struct, frozen=True):
    word: Text
    syllables: Annotated[list[Text], Meta(min_length=1, max_length=MOST_SYLLABLES)]
    """The word's letters in order, without its spaces and hyphens."""
    guessed: bool = False
    """The count is Hayloft's suggestion, not the teacher's."""
    picture: Reference = ""
    voice: Reference = ""


class WordList(Struct, frozen=True, omit_defaults=True):
    name: Annotated[str, Meta(min_length=1, max_length=80)]
    language: Annotated[str, Meta(pattern=r"^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}\Z")]
    entries: Annotated[list[Entry], Meta(max_length=MOST_WORDS)]
    pictures_only: bool = False
    """The class cannot read, so games leave out the words that have no picture, if a game is left."""
