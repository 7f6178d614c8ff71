"""Many games between bots, and what they add up to."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import Any

from hayloft.bots import bot_type
from hayloft.engine.errors import BadOption
from hayloft.engine.game import Game, Over
from hayloft.engine.playout import MOVE_LIMIT, play_out
from hayloft.engine.record import Played


class Simulation:
    """A numbered series of games. Each depends on the seed and its own number alone."""

    def __init__(self, game: Game[Any], bots: Sequence[str], seed: int = 0, limit: int = MOVE_LIMIT) -> None:
        """`bots` names one bot for each seat, or one for them all. Raises BadOption."""
        if len(bots) not in (1, game.players):
            raise BadOption(
                f"{len(bots)} bots for {game.players} players: name one bot, or one for each seat"
            )
        self.game = game
        self.bots = list(bots) * game.players if len(bots) == 1 else list(bots)
        self.seed = seed
        self.limit = limit
        self._types = [bot_type(game.name, name) for name in self.bots]

    def play(self, number: int) -> Played:
        # The dice and each bot have luck of their own, so that a change of bot leaves the others' as it was.
        seed = f"{self.seed} {number}"
        bots = [kind(self.game, seat, Random(f"{seed} {seat}")) for seat, kind in enumerate(self._types)]
        return play_out(self.game, bots, Random(f"{seed} dice"), self.limit)


class Tally:
    """Running totals. They are exact, so the order in which games are added does not matter."""

    def __init__(self, players: int) -> None:
        self._games = 0
        self._finished = 0
        self._moves = 0
        self._wins = [Fraction()] * players
        self._scores = [0] * players

    def add(self, played: Played) -> None:
        self._games += 1
        end = played.game.turn(played.state)
        if not isinstance(end, Over):
            return
        self._finished += 1
        self._moves += len(played.moves)
        for seat in end.winners:
            self._wins[seat] += Fraction(1, len(end.winners))
        for seat, score in enumerate(end.scores):
            self._scores[seat] += score

    def summary(self) -> dict[str, Any]:
        """Shares and means are of the finished games, and 0 if there are none."""
        finished = self._finished or 1
        return {
            "games": self._games,
            "wins": [float(wins / finished) for wins in self._wins],
            "cut_off": self._games - self._finished,
            "mean_scores": [total / finished for total in self._scores],
            "mean_moves": self._moves / finished,
        }
