"""The adapters' render modes. A game's picture is drawn by its module here, named like its rules."""

from typing import Any

from hayloft.encodings.base import Encoding
from hayloft.engine.errors import BadOption, quoted
from hayloft.engine.game import Game, View
from hayloft.games import module_for

MODES = ("ansi", "human", "rgb_array")
FPS = 2


def check_mode(game: Game[Any], mode: str | None) -> None:
    """Raises BadOption for an unknown mode, or a picture of a game that has none."""
    if mode is not None and mode not in MODES:
        raise BadOption(f"render_mode must be 'ansi', 'human', 'rgb_array' or None, not {quoted(mode)}")
    if mode == "rgb_array":
        module_for(game.name, __name__, "picture")


def render(game: Game[Any], encoding: Encoding, view: View, mode: str) -> Any:
    if mode == "rgb_array":
        from hayloft.rendering.canvas import Canvas

        canvas = Canvas()
        module_for(game.name, __name__, "picture").draw(canvas, game, view)
        return canvas.pixels()
    if mode == "ansi":
        return encoding.describe(view)
    print(encoding.describe(view), end="\n\n")
    return None
