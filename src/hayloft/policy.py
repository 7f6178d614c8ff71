"""A trained policy as a bot, for `simulate`, a tournament or a table. Needs NumPy."""

from collections.abc import Sequence
from operator import index
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hayloft.encodings import encoding_of
from hayloft.engine.errors import IllegalMove, quoted
from hayloft.engine.game import Game, View
from hayloft.engine.moves import Move
from hayloft.engine.player import Bot

__all__ = ["PolicyBot"]


class PolicyBot(Bot):
    """Write `act`. It gets the same observation and action numbers as in every adapter."""

    def __init__(self, game: Game[Any], seat: int, rng: Random) -> None:
        super().__init__(game, seat, rng)
        self.encoding = encoding_of(game)

    def act(self, observation: NDArray[np.float32], mask: NDArray[np.bool_]) -> Any:
        """The number of an action for which `mask` is true."""
        raise NotImplementedError("a PolicyBot needs an act(observation, mask) method")

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        encoding = self.encoding
        anchor = encoding.anchor(view, self.seat)
        choices = {encoding.action(move, anchor): move for move in legal}
        mask = np.zeros(len(encoding.actions), np.bool_)
        mask[list(choices)] = True
        return chosen(choices, self.act(np.frombuffer(encoding.observe(view, self.seat), np.float32), mask))


def chosen(choices: dict[int, Move], action: Any) -> Move:
    try:
        return choices[index(action)]
    except (KeyError, TypeError):
        raise IllegalMove(f"act() gave {quoted(action)}; the legal actions are {sorted(choices)}") from None
