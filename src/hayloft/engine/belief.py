"""What a seat can work out from its events: every history that fits them, with its odds."""

from typing import Any, NamedTuple

from hayloft.engine.errors import HayloftError, quoted
from hayloft.engine.game import Ask, Chance, Event, Game
from hayloft.engine.moves import Move


class World(NamedTuple):
    odds: float
    state: Any
    moves: tuple[Move, ...]


class Belief(NamedTuple):
    """It suits games whose secrets soon come out, as the worlds are listed one by one.

    The odds are chance's alone: nothing is inferred from how the other players choose.
    """

    worlds: tuple[World, ...]

    @classmethod
    def at_start(cls, game: Game[Any]) -> "Belief":
        return cls((World(1.0, game.start(), ()),))

    def told(self, game: Game[Any], seat: int, event: Event) -> "Belief":
        """The belief after one more move, of which `seat` was told `event`."""
        found = []
        for odds, before, moves in self.worlds:
            for move, chance in _possible(game, before):
                after = game.apply(before, move)
                if game.event(before, move, after, seat) == event:
                    found.append(World(odds * chance, after, (*moves, move)))
        if not found:
            raise HayloftError(f"no move fits the event {quoted(event)}")
        total = sum(world.odds for world in found)
        return Belief(tuple(world._replace(odds=world.odds / total) for world in found))

    def draw(self, luck: float) -> World:
        """One world by its odds, for `luck` drawn evenly from 0 to 1."""
        for world in self.worlds:
            luck -= world.odds
            if luck < 0:
                return world
        return self.worlds[-1]

    def __deepcopy__(self, memo: object) -> "Belief":
        return self


def _possible(game: Game[Any], state: Any) -> list[tuple[Move, float]]:
    turn = game.turn(state)
    if isinstance(turn, Chance):
        return list(zip(turn.moves, turn.odds, strict=True))
    seats = turn.seats if isinstance(turn, Ask) else ()
    return [(move, 1.0) for seat in seats for move in game.legal(state, seat)]
