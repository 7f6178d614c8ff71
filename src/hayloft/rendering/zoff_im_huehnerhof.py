"""Zoff im Hühnerhof as a picture: the yard with its grain and chickens, and the raven's fence."""

from typing import Any

from hayloft.engine.game import Game, View
from hayloft.rendering.canvas import BROWN, GOLD, GREEN, INK, RED, SEATS, WHITE, WIDTH, Canvas, spread

_SQUARE = 47
_MARKS = {"f": "feather", "c": "grub"}


def _centre(place: str) -> tuple[float, float]:
    """The coop fills the first three squares of the top row. Home and the roof get one each."""
    row, column = map(int, {"home": "0,0", "roof": "0,2"}.get(place, place).split(","))
    return WIDTH / 2 + _SQUARE * (column - 2.5), 62 + _SQUARE * row


def draw(canvas: Canvas, game: Game[Any], view: View) -> None:
    title = "The game is over" if view["turn"] is None else f"Seat {view['turn']}: {view['phase']}"
    canvas.frame(title + ", the fox is out" * view["fox"], view["stores"], [view["turn"]])
    for row, line in enumerate(view["yard"]):
        for column, mark in enumerate(line.split()):
            place = f"{row},{column}"
            x, y = _centre(place)
            fill = BROWN if mark == "#" else WHITE if place in (view["aim"], view["landed"]) else GREEN
            canvas.box(x, y, _SQUARE - 2, _SQUARE - 2, fill, 0, 4)
            if mark.isdigit():
                for dot in spread(int(mark), 9, x):
                    canvas.disc(dot, y - 16, 3, RED, 0)
            elif mark in _MARKS:
                canvas.text(x, y - 16, _MARKS[mark], 10)
            if grains := view["grains"].get(place):
                canvas.disc(x + 12, y + 12, 8, GOLD)
                canvas.text(x + 12, y + 12, grains, 11)
    for place in ("home", "roof"):
        x, y = _centre(place)
        canvas.text(x, y - 16, place, 10)
    for place in dict.fromkeys(view["hens"]):
        here = [seat for seat, at in enumerate(view["hens"]) if at == place]
        x, y = _centre(place)
        for seat, at in zip(here, spread(len(here), 10, x), strict=True):
            canvas.disc(at, y + 3, 12, SEATS[seat], 2)
            canvas.text(at, y + 3, seat, 13)
    canvas.text(456, 48, "raven", 13)
    step = min(26, 250 / (view["slats"] + 1))
    for slat in range(view["slats"] + 1):
        canvas.box(456, 74 + step * slat, 44, 4, RED if slat == 0 else BROWN, 0, 2)
    canvas.disc(456, 74 + step * view["raven"], 9, INK)
