"""Bots for Moo's Code. Finding the tile is a look-up, so they differ in speed and in mistakes."""

from collections.abc import Sequence

from hayloft.engine.game import View
from hayloft.engine.moves import Move
from hayloft.engine.player import Bot
from hayloft.games.moos_code.pieces import MOUSE


class Guesser(Bot):
    """Puts its hand anywhere. No bot passes: that is what the table does for a seat out of time."""

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        return self.rng.choice([move for move in legal if move.verb != "pass"])


class Clever(Guesser):
    """Always right, and about as quick as a grown-up who knows the tiles."""

    tile_ms = (1800, 3400)
    mouse_ms = (800, 1500)

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        if view["phase"] != "search":
            return super().choose(view, legal)
        if view["call"] == MOUSE:
            return Move(self.seat, "hand", (MOUSE,))
        return Move(self.seat, "hand", (self.pick(sorted(view["call"]), view["tiles"]),))

    def pick(self, call: list[int], tiles: list[list[int]]) -> int:
        return [sorted(counts) for counts in tiles].index(call)

    def reaction_ms(self, view: View) -> float:
        return self.rng.uniform(*(self.mouse_ms if view["call"] == MOUSE else self.tile_ms))


class Best(Clever):
    """Always right, and quicker than `Clever` on most calls, though a sharp player can still get in first."""

    tile_ms = (900, 1900)
    mouse_ms = (450, 900)


class Forgetful(Clever):
    """Slower than a child who needs several seconds, and now and then a knock or so out."""

    tile_ms = (6500, 12000)
    mouse_ms = (2500, 5000)
    miscounts = 0.3

    def pick(self, call: list[int], tiles: list[list[int]]) -> int:
        right = super().pick(call, tiles)
        if len(tiles) == 1 or self.rng.random() >= self.miscounts:
            return right
        knocks_out = {
            tile: sum(abs(heard - count) for heard, count in zip(call, sorted(counts), strict=True))
            for tile, counts in enumerate(tiles)
            if tile != right
        }
        least = min(knocks_out.values())
        return self.rng.choice([tile for tile, out in knocks_out.items() if out == least])


BOTS: dict[str, type[Bot]] = {"random": Guesser, "forgetful": Forgetful, "clever": Clever, "best": Best}
