"""The games as numbers, for the research adapters. A new game adds a module here, named like its rules."""

from importlib import import_module
from typing import Any

from hayloft.encodings.base import Encoding
from hayloft.engine.game import Game
from hayloft.games import module_name


def encoding_of(game: Game[Any]) -> Encoding:
    found: Encoding = import_module(f"{__name__}.{module_name(game.name)}").ENCODING(game)
    return found
