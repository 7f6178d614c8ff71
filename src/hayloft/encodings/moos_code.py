"""Moo's Code as numbers. docs/researchers/adapters.md has the layout."""

from itertools import permutations
from typing import Any

from hayloft.encodings.base import Encoding, Row
from hayloft.engine.game import Game, View
from hayloft.engine.moves import Move
from hayloft.games.moos_code.pieces import MOUSE, Tile

_PHASES = {phase: index for index, phase in enumerate(("draw", "call", "search", "over"))}
_ORDERS = tuple(" ".join(order) for order in permutations(("top", "middle", "bottom")))


class MoosCodeEncoding(Encoding):
    tables = range(1, 7)

    def __init__(self, game: Game[Any]) -> None:
        start = game.view(game.start())
        self._tiles: list[list[int]] = start["tiles"]
        self._cards: int = start["stack"]
        self._longest = max(map(max, self._tiles))
        faces: list[Tile] = [*range(len(self._tiles)), MOUSE]
        self._faces = {face: index for index, face in enumerate(faces)}
        calls = dict.fromkeys(order for counts in self._tiles for order in permutations(counts))
        seats = game.players
        super().__init__(
            game,
            [*(f"hand {face}" for face in faces), "pass", "shoo", *(f"tap {order}" for order in _ORDERS)],
            [
                *(Move(None, "card", (face,)) for face in faces),
                Move(None, "shoo"),
                *(Move(None, "tap", call) for call in calls),
            ],
            phase=(len(_PHASES),),
            spoon=(seats,),
            searching=(seats,),
            scores=(seats,),
            card=(len(faces),),
            call=(3, self._longest),
            shoo=(1,),
            hands=(seats, len(faces)),
            stack=(1,),
            box=(1,),
        )

    def anchor(self, view: View, seat: int) -> Tile | None:
        return view.get("card")

    def action(self, move: Move, anchor: Any) -> int:
        if move.verb != "tap":
            return self.actions.index(str(move).partition(" ")[2])
        # Orders that sound alike go by the first of their numbers.
        orders: list[tuple[Any, ...]] = list(permutations(self._tiles[anchor]))
        return len(self.actions) - len(orders) + orders.index(move.args)

    def fill(self, row: Row, view: View, seat: int) -> None:
        at, seats, faces = self.starts, self.players, self._faces
        row[at["phase"] + _PHASES[view["phase"]]] = 1
        if view["spoon"] is not None:
            row[at["spoon"] + (view["spoon"] - seat) % seats] = 1
        for other in view["searching"]:
            row[at["searching"] + (other - seat) % seats] = 1
        for other, score in enumerate(view["scores"]):
            row[at["scores"] + (other - seat) % seats] = score / view["target"]
        if "card" in view:
            row[at["card"] + faces[view["card"]]] = 1
        if view["call"] == MOUSE:
            row[at["shoo"]] = 1
        elif view["call"]:
            for group, knocks in enumerate(view["call"]):
                row[at["call"] + group * self._longest + knocks - 1] = 1
        for hand in view["hands"]:
            if hand["tile"] is not None:
                row[at["hands"] + (hand["seat"] - seat) % seats * len(faces) + faces[hand["tile"]]] = 1
        row[at["stack"]] = view["stack"] / self._cards
        row[at["box"]] = view["box"] / self._cards

    def describe(self, view: View) -> str:
        spoon = "the host" if view["spoon"] is None else f"seat {view['spoon']}"
        tiles = " ".join(f"{n}={'-'.join(map(str, counts))}" for n, counts in enumerate(view["tiles"]))
        lines = [
            f"{view['phase']}, spoon: {spoon}" + (f", card: {view['card']}" if "card" in view else ""),
            f"tiles: {tiles}",
            f"scores: {' '.join(map(str, view['scores']))}, stack: {view['stack']}, box: {view['box']}",
        ]
        if view["call"]:
            lines.append(f"call: {view['call']}, searching: {view['searching']}")
        for hand in view["hands"]:
            verdict = "right" if hand["right"] else "wrong"
            did = "pass" if hand["tile"] is None else f"hand {hand['tile']}, {verdict}"
            lines.append(f"seat {hand['seat']}: {did}")
        return "\n".join(lines)


ENCODING = MoosCodeEncoding
