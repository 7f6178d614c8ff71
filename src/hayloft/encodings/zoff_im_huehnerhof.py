"""Zoff im Hühnerhof as numbers. docs/researchers/adapters.md has the layout."""

from functools import cache
from itertools import product
from typing import Any

from hayloft.encodings.base import Encoding, Row
from hayloft.engine.game import Game, View
from hayloft.engine.moves import Move
from hayloft.games.zoff_im_huehnerhof.yard import (
    DOORS,
    FLOWERS,
    HOME,
    LANDINGS,
    MISS,
    NAMES,
    PLACES,
    ROOF,
    SIZE,
    SQUARES,
)

_PHASES = {phase: index for index, phase in enumerate(("throw", "flight", "walk", "over"))}
_WAYS = {-SIZE: "up", SIZE: "down", -1: "left", 1: "right"}
_ACTIONS = (
    *(f"throw {NAMES[square]}" for square in SQUARES),
    "stay",
    *(
        " ".join(("walk", *ways))
        for steps in range(1, max(FLOWERS) + 1)
        for ways in product(_WAYS.values(), repeat=steps)
    ),
)
_NUMBERS = {name: number for number, name in enumerate(_ACTIONS)}
_OFF_THE_ROOF = dict(zip(DOORS, _WAYS.values(), strict=True))


def _way(start: int, end: int) -> str:
    """A step's direction. Home is towards the coop; from the roof the four ways stand for the four doors."""
    if start == ROOF:
        return _OFF_THE_ROOF[end]
    if end == HOME:
        return "left" if start < SIZE else "up"
    return _WAYS[end - start]


@cache
def _number(move: Move, start: int) -> int:
    _, verb, *places = str(move).split()
    if verb == "walk":
        path = [PLACES[place] for place in places]
        places = list(map(_way, (start, *path), path))
    return _NUMBERS[" ".join((verb, *places))]


class ZoffImHuehnerhofEncoding(Encoding):
    tables = range(2, 5)
    perfect_information = True

    def __init__(self, game: Game[Any]) -> None:
        seats = game.players
        super().__init__(
            game,
            _ACTIONS,
            [*LANDINGS, MISS],
            phase=(len(_PHASES),),
            turn=(seats,),
            square=(SIZE, SIZE),
            grains=(SIZE, SIZE),
            hens=(seats, len(NAMES)),
            stores=(seats,),
            home=(seats,),
            raven=(1,),
            fox=(1,),
        )
        start = game.view(game.start())
        self._all_grains: int = sum(start["stores"]) + sum(start["grains"].values())

    def anchor(self, view: View, seat: int) -> int | None:
        return PLACES[view["hens"][seat]] if view["phase"] == "walk" else None

    def action(self, move: Move, anchor: int) -> int:
        return _number(move, anchor)

    def fill(self, row: Row, view: View, seat: int) -> None:
        at, seats, grains = self.starts, self.players, self._all_grains
        row[at["phase"] + _PHASES[view["phase"]]] = 1
        if view["turn"] is not None:
            row[at["turn"] + (view["turn"] - seat) % seats] = 1
        if square := view["aim"] or view["landed"]:
            row[at["square"] + PLACES[square]] = 1
        yard = at["grains"]
        for square, count in view["grains"].items():
            row[yard + PLACES[square]] = count / grains
        for other, place in enumerate(view["hens"]):
            turned = (other - seat) % seats
            row[at["hens"] + turned * len(NAMES) + PLACES[place]] = 1
            row[at["stores"] + turned] = view["stores"][other] / grains
        for rank, other in enumerate(view["home"]):
            row[at["home"] + (other - seat) % seats] = 1 - rank / seats
        row[at["raven"]] = view["raven"] / view["slats"]
        row[at["fox"]] = view["fox"]

    def describe(self, view: View) -> str:
        def drawn(square: int) -> str:
            hens = "".join(f"H{seat}" for seat, place in enumerate(view["hens"]) if place == NAMES[square])
            grains = view["grains"].get(NAMES[square], "")
            return f"{hens}{grains and '*'}{grains}" or ("." if square in SQUARES else "#")

        doing = "over" if view["turn"] is None else f"seat {view['turn']}: {view['phase']}"
        if view["aim"]:
            doing += f", aimed at {view['aim']}"
        if view["landed"]:
            doing += f", landed on {view['landed']}, flowers: {view['flowers']}"
        rows = ("".join(f"{drawn(first + n):6}" for n in range(SIZE)) for first in range(0, ROOF, SIZE))
        return "\n".join(
            (
                doing,
                *map(str.rstrip, rows),
                f"hens: {' '.join(view['hens'])}, stores: {' '.join(map(str, view['stores']))}",
                f"raven: {view['raven']} of {view['slats']}"
                + (f", the fox is out, home: {view['home']}" if view["fox"] else ""),
            )
        )


ENCODING = ZoffImHuehnerhofEncoding
