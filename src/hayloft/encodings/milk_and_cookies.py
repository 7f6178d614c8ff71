"""Milk & Cookies as numbers. docs/researchers/adapters.md has the layout."""

from typing import Any

from hayloft.encodings.base import Encoding, Row
from hayloft.engine.game import Game, View
from hayloft.engine.moves import Move
from hayloft.games.milk_and_cookies.state import COOKIES, GLASSES

_PHASES = {phase: index for index, phase in enumerate(("hide", "dunk", "sound", "swap", "over"))}
_KEEP = len(GLASSES)


class MilkAndCookiesEncoding(Encoding):
    tables = range(2, 5)

    def __init__(self, game: Game[Any]) -> None:
        seats = game.players
        super().__init__(
            game,
            [*(f"dunk {glass}" for glass in GLASSES), "keep", *(f"swap +{n}" for n in range(1, seats))],
            [*(Move(None, "milk", (glass,)) for glass in GLASSES), Move(None, "moo"), Move(None, "cowbell")],
            phase=(len(_PHASES),),
            turn=(seats,),
            dry=(len(GLASSES),),
            plates=(seats,),
            covered=(seats,),
            jar=(1,),
        )

    def action(self, move: Move, anchor: None) -> int:
        seat: Any = move.seat
        args: tuple[Any, ...] = move.args
        if move.verb == "keep":
            return _KEEP
        return int(args[0] if move.verb == "dunk" else _KEEP + (args[0] - seat) % self.players)

    def fill(self, row: Row, view: View, seat: int) -> None:
        at, seats = self.starts, self.players
        row[at["phase"] + _PHASES[view["phase"]]] = 1
        row[at["turn"] + (view["seat"] - seat) % seats] = 1
        for glass in view["dry"]:
            row[at["dry"] + glass] = 1
        for other, cookies in enumerate(view["plates"]):
            if cookies is None:
                row[at["covered"] + (other - seat) % seats] = 1
            else:
                row[at["plates"] + (other - seat) % seats] = cookies / COOKIES
        row[at["jar"]] = (view["jar"] or 0) / COOKIES

    def describe(self, view: View) -> str:
        plates = " ".join("?" if cookies is None else str(cookies) for cookies in view["plates"])
        glasses = " ".join("dry" if glass in view["dry"] else "?" for glass in GLASSES)
        jar = "?" if view["jar"] is None else view["jar"]
        doing = "over" if view["phase"] == "over" else f"seat {view['seat']}: {view['phase']}"
        return f"{doing}\nglasses: {glasses}\nplates: {plates}, jar: {jar}"


ENCODING = MilkAndCookiesEncoding
