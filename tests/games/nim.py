"""Nim: a game with rules and nothing else. It has no chance, no secrets and no options, and it is short."""

import sys
from typing import ClassVar

from hayloft import Ask, Game, IllegalMove, Move, Over, games
from hayloft.engine.moves import NUMBER, Form
from hayloft.engine.options import whole


class Nim(Game):
    """Take one to three of five stones. Whoever takes the last one wins. A state is (stones, seat)."""

    name = "nim"
    defaults: ClassVar = {}
    grammar: ClassVar = {"take": Form(NUMBER, "0 take 2")}

    def __init__(self, players=2, options=None):
        super().__init__(whole("players", players, 2, 2), options or {})

    def start(self):
        return 5, 0

    def turn(self, state):
        stones, seat = state
        return Ask((seat,)) if stones else Over((seat, 1 - seat), (1 - seat,))

    def legal(self, state, seat):
        return [Move(seat, "take", (n,)) for n in (1, 2, 3) if n <= state[0] and seat == state[1]]

    def apply(self, state, move):
        if move not in self.legal(state, state[1]):
            raise IllegalMove(f"'{move}' is illegal")
        return state[0] - move.args[0], 1 - state[1]

    def view(self, state, seat=None):
        return {"stones": state[0], "turn": state[1]}

    def event(self, before, move, after, seat=None):
        return {"type": "take", "seat": move.seat, "stones": move.args[0]}


def register():
    """Adds it to this process for good, as a line in the registry would."""
    sys.modules["hayloft.games.nim"] = sys.modules[__name__]
    games._REGISTRY["nim"] = "Nim"
    games.NAMES = tuple(games._REGISTRY)
