"""One game in progress: its moves, its position and its bots. It knows nothing of time or devices."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from hayloft.bots import Bot, bot_type
from hayloft.engine.game import Ask, Event, Game, Race
from hayloft.engine.moves import Move


class Match:
    def __init__(self, game: Game[Any], bots: Mapping[int, str], moves: Iterable[Move], rng: Random) -> None:
        """`bots` gives a level by seat. They see `moves` replayed, so they remember the whole game."""
        self.game = game
        self.bots: dict[int, Bot] = {
            seat: bot_type(game.name, level)(game, seat, rng) for seat, level in bots.items()
        }
        self.moves: list[Move] = []
        self.state = game.start()
        self.turn = game.turn(self.state)
        self.race: Race | None = game.race(self.state)
        self.races = 0
        self.racers: tuple[int, ...] = self.waiting
        """The seats that the latest race began with."""
        self.hits: list[list[bool | None]] = [[] for _ in range(game.players)]
        """By seat, for each race that it has finished: whether it was right, or None if it made no move."""
        self._answers: dict[int | None, bool] = {}
        self.prompt = 0
        """Names the question being put: the number of moves made before it. A race is one question."""
        for move in moves:
            self.play(move)

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that the rules would take a move from."""
        return self.turn.seats if isinstance(self.turn, Ask) else ()

    def play(self, move: Move) -> Event:
        """Returns what an onlooker is told. Raises IllegalMove, and then nothing has changed."""
        game, before, race = self.game, self.state, self.race
        was_racing = race is not None
        after = self.state = game.apply(before, move)
        self.moves.append(move)
        self.turn = game.turn(after)
        self.race = game.race(after)
        if not (was_racing and self.race):
            self.prompt = len(self.moves)
            self.races += was_racing
        if race:
            self._score(move, race)
        elif self.race:
            self.racers = self.waiting
        for seat, bot in self.bots.items():
            bot.observe(game.event(before, move, after, seat))
        return game.event(before, move, after, None)

    def _score(self, move: Move, race: Race) -> None:
        self._answers[move.seat] = str(move) == f"{move.seat} {race.answer}"
        if self.race is None:
            for seat in self.racers:
                self.hits[seat].append(self._answers.pop(seat, None))

    def bot_move(self, seat: int) -> Move:
        return self.bots[seat].choose(self.game.view(self.state, seat), self.offered(seat))

    def offered(self, seat: int | None) -> list[Move]:
        """The legal moves, less the forfeit that only the table plays."""
        legal = self.game.legal(self.state, seat)
        if self.race is None:
            return list(legal)
        return [move for move in legal if move.verb != self.race.forfeit]
