"""Users' own bots. Naming one runs its code, so this lives where the server may not import it."""

import os
import sys
import traceback
from collections.abc import Callable, Sequence
from importlib import import_module, invalidate_caches
from random import Random
from typing import Any

from hayloft.bots import Bot, bot_type
from hayloft.engine.errors import BadOption, HayloftError, quoted
from hayloft.engine.game import Event, Game, View
from hayloft.engine.moves import Move


class BotError(HayloftError):
    """A user's bot raised an exception or broke the rules."""


class ImportFailed(BadOption):
    """A bot's module was found, but importing it raised an exception."""


def label(bot: str | type[Bot]) -> str:
    return bot if isinstance(bot, str) else f"{bot.__module__}:{bot.__qualname__}"


def maker(game: str, bot: str | type[Bot]) -> Callable[[Game[Any], int, Random], Bot]:
    """What builds a bot, given a level, a `module:name` or a class. Raises BadOption."""
    if isinstance(bot, str) and ":" not in bot:
        return bot_type(game, bot)
    kind = _load(bot) if isinstance(bot, str) else bot
    if not (isinstance(kind, type) and issubclass(kind, Bot)):
        raise BadOption(f"bot {quoted(bot)} must be a subclass of hayloft.bots.Bot, not {quoted(kind)}")
    return lambda rules, seat, rng: _Checked(kind, label(bot), rules, seat, rng)


def _load(text: str) -> object:
    module, _, name = text.partition(":")
    if module.endswith(".py") or not name.isidentifier() or module.startswith(".") or not module:
        raise BadOption(f"write your bot as module:name, like mine:Bold for mine.py, not {quoted(text)}")
    if (folder := os.getcwd()) not in sys.path:
        sys.path.insert(0, folder)
    if module not in sys.modules:
        invalidate_caches()
    try:
        found = import_module(module)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            raise BadOption(f"there is no module {quoted(module)} here or among those installed") from error
        raise ImportFailed(f"importing {quoted(module)} raised {_described(error)}") from error
    if not hasattr(found, name):
        raise BadOption(f"module {quoted(module)} has no {quoted(name)}")
    return getattr(found, name)


def _described(error: BaseException) -> str:
    """The exception, and the line that raised it if that is the user's."""
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if "importlib" not in frame.filename]
    place = f" ({own[-1].filename}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{place}"


class _Checked(Bot):
    """Stands between the game and a user's bot, and turns each of its faults into a BotError."""

    def __init__(self, kind: type[Bot], name: str, game: Game[Any], seat: int, rng: Random) -> None:
        super().__init__(game, seat, rng)
        self._who = f"bot {name} in seat {seat}"
        self._bot: Bot = self._call(kind, game, seat, rng)

    def _call(self, method: Callable[..., Any], *args: object) -> Any:
        try:
            return method(*args)
        except (Exception, SystemExit) as error:
            raise BotError(f"{self._who} raised {_described(error)}") from error

    def observe(self, event: Event) -> None:
        self._call(self._bot.observe, event)

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        # A copy, since the rules may reuse their own list.
        move = self._call(self._bot.choose, view, list(legal))
        if not isinstance(move, Move):
            raise BotError(f"{self._who} must return a Move from `legal`, not {quoted(move)}")
        if move not in legal:
            some = ", ".join(map(str, legal[:5])) + (", …" if len(legal) > 5 else "")
            raise BotError(f"{self._who} chose the illegal move {quoted(str(move))}; it may play {some}")
        return legal[legal.index(move)]

    def reaction_ms(self, view: View) -> float:
        time = self._call(self._bot.reaction_ms, view)
        if not (isinstance(time, int | float) and time >= 0):
            raise BotError(f"{self._who} must give a reaction_ms of 0 or more, not {quoted(time)}")
        return time
