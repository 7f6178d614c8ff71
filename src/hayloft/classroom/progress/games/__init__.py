"""A game that counts towards progress has a module here, with a function `rounds_of`."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from hayloft.classroom.progress.rounds import Note, Round
from hayloft.games import module_name
from hayloft.tables.setup import Setup

Reader = Callable[[Setup, Sequence[tuple[str, float]], Sequence[Note], int], Iterator[Round]]
"""Finds the children's rounds in a table's set-up, its moves with their dates, and its observations.

It numbers each round by its first move, and starts at the move whose number it is given.
"""


@cache
def reader_for(game: str) -> Reader | None:
    module = f"{__name__}.{module_name(game)}"
    return import_module(module).rounds_of if find_spec(module) else None
