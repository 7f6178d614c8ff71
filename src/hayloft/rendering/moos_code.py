"""Moo's Code as a picture: the call, the tiles with a dot for each syllable, and the hands on them."""

from typing import Any

from hayloft.engine.game import Game, View
from hayloft.games.moos_code.pieces import MOUSE
from hayloft.rendering.canvas import BROWN, GREEN, RED, SEATS, WHITE, Canvas, spread

_COLUMNS = 6


def draw(canvas: Canvas, game: Game[Any], view: View) -> None:
    call = view["call"]
    if call:
        title = "Mouse! Shoo!" if call == MOUSE else "The call: " + " - ".join(map(str, call))
    elif view["phase"] == "over":
        title = "The game is over"
    else:
        title = "The host calls" if view["spoon"] is None else f"Seat {view['spoon']} calls"
    canvas.frame(title, view["scores"], [view["spoon"]] if view["phase"] == "call" else view["searching"])
    across = spread(_COLUMNS, 82)
    for place, face in enumerate([*range(len(view["tiles"])), MOUSE]):
        x, y = across[place % _COLUMNS], 86 + 94 * (place // _COLUMNS)
        hands = [hand for hand in view["hands"] if hand["tile"] == face]
        canvas.box(x, y, 76, 88, WHITE if not hands else GREEN if hands[0]["right"] else RED)
        canvas.text(x, y - 32, face, 13)
        if face == MOUSE:
            for dx, dy, radius in ((-14, -8, 10), (14, -8, 10), (0, 6, 15)):
                canvas.disc(x + dx, y + dy, radius, "#b8b2aa")
        else:
            for row, count in enumerate(view["tiles"][face]):
                step = min(14, 68 / count)
                for dot in spread(count, step, x):
                    canvas.disc(dot, y - 14 + 15 * row, step * 0.4, BROWN, 0)
        for hand, at in zip(hands, spread(len(hands), 12, x), strict=True):
            canvas.disc(at, y + 33, 8, SEATS[hand["seat"]])
