"""A move, and its one line of text."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from hayloft.engine.errors import MalformedMove, quoted

Arg = int | str | tuple[int, int]

NUMBER = r"(?:0|[1-9][0-9]{0,5})"
"""In a pattern of a game's grammar: one whole number."""


class Move(NamedTuple):
    """`seat` is None for chance. An argument is a number, a word, or a (row, column) pair."""

    seat: int | None
    verb: str
    args: tuple[Arg, ...] = ()

    def __str__(self) -> str:
        try:
            return _text(self)
        except TypeError:  # arguments that cannot be hashed: no move of any game, but an error may quote it
            return _text.__wrapped__(self)


@lru_cache(maxsize=8192)
def _text(move: Move) -> str:
    words = (f"{arg[0]},{arg[1]}" if isinstance(arg, tuple) else str(arg) for arg in move.args)
    return " ".join(("*" if move.seat is None else str(move.seat), move.verb, *words))


class Form(NamedTuple):
    """How one verb is written: a pattern for the text after the verb, and an example for errors."""

    pattern: str
    example: str


def parse(text: str, grammar: Mapping[str, Form]) -> Move:
    """Reads a move's text. Whether the move may be played is not checked here."""
    words = text.split() if isinstance(text, str) else []
    if len(words) < 2 or not re.fullmatch(rf"\*|{NUMBER}", words[0]):
        example = next(iter(grammar.values())).example
        raise MalformedMove(f"{quoted(text)} is not a move: write a seat or *, then words, as in {example!r}")
    seat, verb, *args = words
    form = grammar.get(verb)
    if form is None:
        raise MalformedMove(f"{quoted(text)} is not a move: this game's words are {', '.join(grammar)}")
    if not re.fullmatch(form.pattern, " ".join(args)):
        raise MalformedMove(f"{quoted(text)} is not a move: write it as in {form.example!r}")
    return Move(None if seat == "*" else int(seat), verb, tuple(map(_argument, args)))


def _argument(word: str) -> Arg:
    if "," in word:
        row, column = word.split(",")
        return int(row), int(column)
    return int(word) if word.isdigit() else word
