"""The games. A new one is a package here and a line in `_REGISTRY`."""

from importlib import import_module
from types import ModuleType
from typing import Any

from hayloft.engine.errors import BadOption, quoted
from hayloft.engine.game import Game

_REGISTRY = {
    "milk-and-cookies": "MilkAndCookies",
    "zoff-im-huehnerhof": "ZoffImHuehnerhof",
    "moos-code": "MoosCode",
}

NAMES = tuple(_REGISTRY)


def module_name(name: str) -> str:
    """What a game's own modules are called, among the rules and among the bots."""
    if not isinstance(name, str) or name not in _REGISTRY:
        raise BadOption(f"there is no game {quoted(name)}; the games are {', '.join(NAMES)}")
    return name.replace("-", "_")


def module_for(name: str, package: str, what: str) -> ModuleType:
    """The game's module in `package`. If it has none, raises BadOption: the game "has no `what` yet"."""
    path = f"{package}.{module_name(name)}"
    try:
        return import_module(path)
    except ModuleNotFoundError as error:
        if error.name != path:
            raise
        raise BadOption(f"{name} has no {what} yet: there is no module {path}") from None


def game_type(name: str) -> type[Game[Any]]:
    module = import_module(f"{__name__}.{module_name(name)}")
    found: type[Game[Any]] = getattr(module, _REGISTRY[name])
    return found


def new(name: str, /, players: int | None = None, **options: Any) -> Game[Any]:
    """The rules of a game, for its usual smallest table unless `players` is given. Raises BadOption."""
    kind = game_type(name)
    return kind(kind.default_players if players is None else players, options)
