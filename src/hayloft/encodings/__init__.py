"""The games as numbers, for the research adapters. A new game adds a module here, named like its rules."""

from typing import Any

from hayloft.encodings.base import Encoding
from hayloft.engine.game import Game
from hayloft.games import module_for


def encoding_of(game: Game[Any]) -> Encoding:
    """Raises BadOption if the game has none."""
    found: Encoding = module_for(game.name, __name__, "encoding").ENCODING(game)
    return found
