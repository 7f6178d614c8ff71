"""A frame of a video, and the few shapes that the games draw on it."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 512, 384
"""Multiples of 16, as video encoders want."""
INK, PAPER, WHITE, GREY = "#3d2f25", "#fbf3e0", "#ffffff", "#cfc6b4"
GOLD, GREEN, RED, BROWN = "#f2c14e", "#a5cd86", "#dd6b55", "#b9803f"
SEATS = ("#f0a3b5", "#8fcf9a", "#f3b562", "#93bdea", "#c5a8e6", "#8fd6d2")
_FINE = 2
"""Pillow draws hard edges, so the frame is drawn this many times larger, and then reduced."""


@cache
def _font(size: int) -> Any:
    return ImageFont.load_default(size * _FINE)


class Canvas:
    """Every shape is placed by its centre."""

    def __init__(self) -> None:
        self._image = Image.new("RGB", (WIDTH * _FINE, HEIGHT * _FINE), PAPER)
        self._pen = ImageDraw.Draw(self._image)

    def box(
        self, x: float, y: float, width: float, height: float, fill: str, edge: int = 1, radius: float = 8
    ) -> None:
        corners = [_FINE * n for n in (x - width / 2, y - height / 2, x + width / 2, y + height / 2)]
        self._pen.rounded_rectangle(corners, _FINE * radius, fill, INK if edge else None, _FINE * edge)

    def disc(self, x: float, y: float, radius: float, fill: str | None, edge: int = 1) -> None:
        corners = [_FINE * n for n in (x - radius, y - radius, x + radius, y + radius)]
        self._pen.ellipse(corners, fill, INK if edge else None, _FINE * edge)

    def text(self, x: float, y: float, text: object, size: int = 16) -> None:
        self._pen.text((_FINE * x, _FINE * y), str(text), INK, _font(size), "mm")

    def frame(self, title: str, scores: Sequence[int | None], movers: Sequence[int | None]) -> None:
        """A line at the top, and the seats along the bottom. Those to move have a thick edge."""
        self.text(WIDTH / 2, 20, title, 18)
        for seat, x in enumerate(spread(len(scores), 82)):
            self.box(x, HEIGHT - 30, 76, 46, SEATS[seat], 4 if seat in movers else 1)
            self.text(x, HEIGHT - 40, f"seat {seat}", 12)
            self.text(x, HEIGHT - 23, "?" if scores[seat] is None else scores[seat], 18)

    def pixels(self) -> NDArray[np.uint8]:
        return np.array(self._image.reduce(_FINE))


def spread(count: int, step: float, centre: float = WIDTH / 2) -> list[float]:
    """The centres of `count` things in a row."""
    return [centre + step * (place - (count - 1) / 2) for place in range(count)]
