"""Milk & Cookies as a picture: the jar, the glasses, and a plate for each seat."""

from typing import Any

from hayloft.engine.game import Game, View
from hayloft.rendering.canvas import BROWN, GREY, WHITE, WIDTH, Canvas, spread


def draw(canvas: Canvas, game: Game[Any], view: View) -> None:
    over = view["phase"] == "over"
    title = "The game is over" if over else f"Seat {view['seat']}: {view['phase']}"
    canvas.frame(title, view["plates"], [] if over else [view["seat"]])
    canvas.box(WIDTH / 2, 72, 360, 44, GREY if view["jar"] is None else WHITE)
    canvas.text(50, 72, "jar")
    for x in spread(view["jar"] or 0, 20):
        canvas.disc(x, 72, 9, BROWN)
    for glass, x in enumerate(spread(game.options["glasses"], 100)):
        dry = glass in view["dry"]
        canvas.box(x, 170, 72, 104, GREY if dry else "#d8ecf7", 2, 12)
        canvas.text(x, 164, "dry" if dry else "?", 26)
        canvas.text(x, 206, glass, 13)
    for cookies, x in zip(view["plates"], spread(game.players, 82), strict=True):
        canvas.disc(x, 286, 38, GREY if cookies is None else WHITE)
        count = cookies or 0
        for row, y in enumerate(spread(-(-count // 5), 12, 286)):
            for place in spread(min(5, count - 5 * row), 12, x):
                canvas.disc(place, y, 5.5, BROWN)
