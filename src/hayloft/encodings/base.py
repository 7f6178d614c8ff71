"""What an encoding is. It is handed views and moves, never a position, so it has no secret to give away."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import accumulate
from math import prod
from typing import Any, ClassVar, TypeAlias

from hayloft.engine.game import Event, Game, View
from hayloft.engine.moves import Move

Row: TypeAlias = "array[float]"
"""An observation: 32-bit floats from 0 to 1."""


class Encoding(ABC):
    """Numbers one game's moves and flattens its views.

    Whatever has an entry for each seat starts at the observer and goes round in order of play, so that one
    policy can sit anywhere.
    """

    tables: ClassVar[range]
    """The player counts that some choice of options allows."""
    perfect_information: ClassVar[bool] = False

    def __init__(
        self, game: Game[Any], actions: Sequence[str], chances: Sequence[Move], **parts: tuple[int, ...]
    ) -> None:
        self.players = game.players
        self.actions = tuple(actions)
        """Each action's name, by its number."""
        self.chances = tuple(chances)
        """Every move that chance may ever make."""
        self.parts = {"seat": (game.players,), **parts}
        """The shape of each part of an observation, in order."""
        *starts, self.size = accumulate(map(prod, self.parts.values()), initial=0)
        self.starts = dict(zip(self.parts, starts, strict=True))
        self.history_parts: dict[str, tuple[int, ...]] = {}
        """The shape of each part of a perfect memory. Empty if the game can go on for ever."""
        self._blanks = [
            array("f", [index == seat for index in range(self.size)]) for seat in range(game.players)
        ]

    def observe(self, view: View, seat: int) -> Row:
        """A fresh row for `seat`'s view."""
        row = self._blanks[seat][:]
        self.fill(row, view, seat)
        return row

    def anchor(self, view: View, seat: int) -> Hashable:
        """All of the view that the number of a move depends on. Adapters cache their masks by it."""
        return None

    def history(self, events: Iterable[Event]) -> Iterator[tuple[str, tuple[int, ...]]]:
        """Where `history_parts` hold a 1 after these events: each part's name, and the place in it."""
        return iter(())

    @abstractmethod
    def action(self, move: Move, anchor: Any) -> int:
        """The number of a player's move. Moves that are legal together have different numbers."""

    @abstractmethod
    def fill(self, row: Row, view: View, seat: int) -> None:
        """Writes the view into a row of zeros."""

    @abstractmethod
    def describe(self, view: View) -> str:
        """The view as a few lines of text."""
