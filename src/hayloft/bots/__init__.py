"""Players that see only a seat's view. Each game's module here lists its own in `BOTS`."""

from collections.abc import Mapping

from hayloft.engine.errors import BadOption, quoted
from hayloft.engine.player import Bot
from hayloft.games import module_for

__all__ = ["Bot", "bot_type", "levels"]


def levels(game: str) -> Mapping[str, type[Bot]]:
    """A game's bots by name, weakest first. Raises BadOption if it has none."""
    found: Mapping[str, type[Bot]] = module_for(game, __name__, "bots").BOTS
    return found


def bot_type(game: str, level: str) -> type[Bot]:
    """Built-in bots only: the server passes names from requests here, so no name may cause an import."""
    known = levels(game)
    if level not in known:
        raise BadOption(f"there is no bot {quoted(level)}; the bots are {', '.join(known)}")
    return known[level]
