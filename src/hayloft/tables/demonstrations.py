"""A game's demonstration, as views."""

from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import Any

from msgspec import Struct, field

from hayloft.engine.demonstration import Demonstration
from hayloft.games import module_name
from hayloft.protocol import messages
from hayloft.protocol.refusal import Refusal
from hayloft.tables.playback import Playback, make_playback
from hayloft.tables.setup import new_setup

DEMONSTRATION_BEAT_MS = 400


class DemonstrationRequest(Struct):
    game: messages.Short
    options: dict[str, Any] = field(default_factory=dict)
    """Those of the game to come. A demonstration heeds the ones that change what there is to learn."""
    language: messages.Short = "en"
    level: messages.Level = "see"
    alone: bool = False
    """The child will race nobody on their own screen."""


def demonstrate(asked: DemonstrationRequest, pace: float = 1) -> Playback:
    rules = f"hayloft.games.{module_name(asked.game)}"
    module, is_package = f"{rules}.demo", hasattr(import_module(rules), "__path__")
    if not is_package or find_spec(module) is None:
        raise Refusal("no_demonstration", f"{asked.game} has no demonstration yet", 404)
    script: Demonstration = import_module(module).demonstration(asked.options)
    if asked.alone and script.alone:
        script = script._replace(players=1, moves=script.alone)
    seats = [messages.SeatRequest(name="")] * script.players
    settings = messages.Settings(language=asked.language, beat_ms=DEMONSTRATION_BEAT_MS, level=asked.level)
    setup = new_setup(messages.NewTable(asked.game, seats, dict(script.options), settings), "", Random(0))
    return make_playback(setup, script.unseen + script.moves, pace, unseen=len(script.unseen), playable=True)
