"""How long things take on the board. The page's copy of these numbers is generated."""

from typing import Final

from hayloft.engine.game import Event

STEP_MS: Final = {
    "aim": 280,
    "dip": 270,
    "splash": 550,
    "serve": 600,
    "boing": 650,
    "back": 500,
    "moo": 1400,
    "bell": 1400,
    "treat": 500,
    "slide": 1000,
    "reveal": 700,
    "hide": 600,
}

_STEPS: Final = {
    "milk": ("hide",),
    "dunk": ("aim", "dip", "boing", "back"),
    "moo": ("moo",),
    "cowbell": ("bell",),
    "swap": ("slide", "reveal"),
    "keep": ("reveal",),
}
_FIND: Final = ("aim", "dip", "splash", "serve")


def acting_ms(event: Event) -> int:
    steps = _FIND if event.get("found") else _STEPS[event["type"]]
    return sum(STEP_MS[step] for step in steps) + STEP_MS["treat"] * len(event.get("gains", ()))
