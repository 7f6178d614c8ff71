"""Players that see only a seat's view. Each game's module here lists its own in `BOTS`."""

from collections.abc import Mapping
from importlib import import_module

from hayloft.engine.errors import BadOption, quoted
from hayloft.engine.player import Bot
from hayloft.games import module_name

__all__ = ["Bot", "bot_type", "levels"]


def levels(game: str) -> Mapping[str, type[Bot]]:
    """A game's bots by name, weakest first."""
    found: Mapping[str, type[Bot]] = import_module(f"{__name__}.{module_name(game)}").BOTS
    return found


def bot_type(game: str, level: str) -> type[Bot]:
    """Built-in bots only: the server passes names from requests here, so no name may cause an import."""
    known = levels(game)
    if level not in known:
        raise BadOption(f"there is no bot {quoted(level)}; the bots are {', '.join(known)}")
    return known[level]
