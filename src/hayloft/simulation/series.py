"""Who plays what, and with which luck."""

from collections.abc import Sequence
from random import Random
from typing import Any

from hayloft.bots import Bot
from hayloft.engine.errors import BadOption
from hayloft.engine.game import Game
from hayloft.engine.playout import MOVE_LIMIT, play_out
from hayloft.engine.record import Played
from hayloft.simulation.plugins import BotError, label, maker


class Simulation:
    """A numbered series of games. Each depends on the seed and its own number alone."""

    def __init__(
        self,
        game: Game[Any],
        bots: Sequence[str | type[Bot]],
        seed: int = 0,
        limit: int = MOVE_LIMIT,
        rotate: bool = False,
    ) -> None:
        """`bots` has a level, a `module:name` or a class for each seat, or one for all. Raises BadOption.

        With `rotate` every bot moves on one seat after each game.
        """
        self._given = [bots] if isinstance(bots, str) else list(bots)
        if len(self._given) == 1:
            self._given *= game.players
        if len(self._given) != game.players:
            raise BadOption(
                f"{len(bots)} bots for {game.players} players: name one bot, or one for each seat"
            )
        self._makers = [maker(game.name, bot) for bot in self._given]
        self.game = game
        self.bots = [label(bot) for bot in self._given]
        self.seed = seed
        self.limit = limit
        self.rotate = rotate

    def seating(self, number: int) -> list[int]:
        """For each seat in that game, the place of its bot in `bots`."""
        players = self.game.players
        return [(seat - number * self.rotate) % players for seat in range(players)]

    def play(self, number: int) -> Played:
        """Raises BotError."""
        # The dice and each bot have luck of their own, so that a change of bot leaves the others' as it was.
        seed = f"{self.seed} {number}"
        try:
            bots = [
                self._makers[place](self.game, seat, Random(f"{seed} {seat}"))
                for seat, place in enumerate(self.seating(number))
            ]
            return play_out(self.game, bots, Random(f"{seed} dice"), self.limit)
        except BotError as error:
            raise BotError(f"game {number}: {error}") from error.__cause__

    def __reduce__(self) -> tuple[Any, ...]:
        # A worker builds the rules and finds the bots anew, so neither need be picklable.
        rules = type(self.game), self.game.players, self.game.options
        return _rebuilt, (*rules, self._given, self.seed, self.limit, self.rotate)


def _rebuilt(kind: type[Game[Any]], players: int, options: dict[str, Any], *rest: Any) -> Simulation:
    return Simulation(kind(players, options), *rest)
