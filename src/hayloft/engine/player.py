"""What plays a seat."""

from collections.abc import Sequence
from random import Random
from typing import Any

from hayloft.engine.game import Event, Game, View
from hayloft.engine.moves import Move


class Bot:
    """A player that gets its seat's view and events, and nothing else. This one plays at random.

    `game` gives the rules and options; it holds no position. Draw all luck from `rng`.
    """

    def __init__(self, game: Game[Any], seat: int, rng: Random) -> None:
        self.game = game
        self.seat = seat
        self.rng = rng

    def observe(self, event: Event) -> None:
        """Hears of every move, its own included, in order."""

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        return self.rng.choice(legal)

    def reaction_ms(self, view: View) -> float:
        """In a race: the time from the opening to this bot's hand."""
        return self.rng.uniform(2500, 7000)
