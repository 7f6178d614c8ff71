"""Milk & Cookies as numbers. docs/researchers/adapters.md has the layout."""

from collections.abc import Iterable, Iterator
from typing import Any

from hayloft.encodings.base import Encoding, Row
from hayloft.engine.game import Event, Game, View
from hayloft.engine.moves import Move

_PHASES = {phase: index for index, phase in enumerate(("hide", "dunk", "sound", "swap", "over"))}


class MilkAndCookiesEncoding(Encoding):
    tables = range(2, 5)

    def __init__(self, game: Game[Any]) -> None:
        seats, cookies, glasses = game.players, game.options["cookies"], range(game.options["glasses"])
        self._cookies: int = cookies
        self._glasses = glasses
        self._keep = len(glasses)
        super().__init__(
            game,
            [*(f"dunk {glass}" for glass in glasses), "keep", *(f"swap +{n}" for n in range(1, seats))],
            [*(Move(None, "milk", (glass,)) for glass in glasses), Move(None, "moo"), Move(None, "cowbell")],
            phase=(len(_PHASES),),
            turn=(seats,),
            dry=(len(glasses),),
            plates=(seats,),
            covered=(seats,),
            jar=(1,),
        )
        if not game.options["dry_dunks"]:
            # Each cookie is then found within as many dunks as there are glasses.
            self.history_parts = {
                "dunks": (cookies, len(glasses), len(glasses)),
                "sounds": (cookies, 2),
                "choices": (cookies, seats),
            }

    def action(self, move: Move, anchor: None) -> int:
        seat: Any = move.seat
        args: tuple[Any, ...] = move.args
        if move.verb == "keep":
            return self._keep
        return int(args[0] if move.verb == "dunk" else self._keep + (args[0] - seat) % self.players)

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
                row[at["plates"] + (other - seat) % seats] = cookies / self._cookies
        row[at["jar"]] = (view["jar"] or 0) / self._cookies

    def history(self, events: Iterable[Event]) -> Iterator[tuple[str, tuple[int, ...]]]:
        hiding, tries = -1, 0
        for event in events:
            match event["type"]:
                case "milk":
                    hiding, tries = hiding + 1, 0
                case "dunk":
                    yield "dunks", (hiding, tries, event["glass"])
                    tries += 1
                case "moo" | "cowbell" as sound:
                    yield "sounds", (hiding, int(sound == "cowbell"))
                case _:
                    places = (event.get("other", event["seat"]) - event["seat"]) % self.players
                    yield "choices", (hiding, places)

    def describe(self, view: View) -> str:
        plates = " ".join("?" if cookies is None else str(cookies) for cookies in view["plates"])
        glasses = " ".join("dry" if glass in view["dry"] else "?" for glass in self._glasses)
        jar = "?" if view["jar"] is None else view["jar"]
        doing = "over" if view["phase"] == "over" else f"seat {view['seat']}: {view['phase']}"
        return f"{doing}\nglasses: {glasses}\nplates: {plates}, jar: {jar}"


ENCODING = MilkAndCookiesEncoding
