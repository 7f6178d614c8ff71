"""A few moves that show how a game goes."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Demonstration(NamedTuple):
    """Each game's `demo` module has a `demonstration(options)` that returns one."""

    players: int
    options: Mapping[str, Any]
    moves: tuple[str, ...]
    unseen: tuple[str, ...] = ()
    """Played before `moves`, to reach a position worth showing."""
    alone: tuple[str, ...] = ()
    """The moves for one player, if the board looks different to a child who does not share the screen."""
