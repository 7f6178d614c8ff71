"""Playing one game of a tournament between two processes."""

import threading
from functools import reduce
from random import Random
from typing import Any, NamedTuple

from hayloft.engine.errors import BadOption
from hayloft.engine.game import Game
from hayloft.engine.moves import Move
from hayloft.engine.playout import play_out
from hayloft.engine.record import make_record
from hayloft.tournament.entrant import Fault, Process, Remote

_KEPT = 4
"""A referee keeps this many entrants running, so that memory does not grow with the size of a class."""


class Terms(NamedTuple):
    game: Game[Any]
    seed: int
    move_time: float
    start_time: float
    max_moves: int


class Closed(Exception):
    """The tournament has stopped."""


class Referee:
    """Runs one game at a time. Only `close` may be called from another thread."""

    def __init__(self, terms: Terms, unfit: dict[str, Fault]) -> None:
        """`unfit` holds the entrants that cannot start, each with its cause. All referees share it."""
        self._terms = terms
        self._unfit = unfit
        self._processes: dict[str, Process] = {}
        """The latest used is last."""
        self._changing = threading.Lock()
        self._closed = False

    def admit(self, bot: str) -> None:
        """Starts an entrant once. One that cannot start then forfeits each game with no wait.

        Raises BadOption if the name names no bot.
        """
        loaded = False
        try:
            process, loaded = self._process(bot), True
            process.ask(self._terms.start_time, "begin", 0, 0)
        except Fault as fault:
            if fault.reason == "unknown":
                raise BadOption(fault.message) from None
            if not loaded or fault.reason == "timeout":
                self._unfit[bot] = fault

    def play(self, pairing: tuple[str, str], number: int) -> dict[str, Any]:
        """The record of a pairing's game. Games 0 and 1 have the same luck with seats swapped, and so on."""
        game, luck = self._terms.game, f"{self._terms.seed} {number // 2}"
        bots = pairing[::-1] if number % 2 else pairing
        moves: list[Move] = []
        forfeit = {}
        try:
            remotes = [self._seat(bot, seat, luck) for seat, bot in enumerate(bots)]
            state = play_out(game, remotes, Random(f"{luck} dice"), self._terms.max_moves, moves).state
            for remote in remotes:
                remote.finish()
        except Fault as fault:
            state = reduce(game.apply, moves, game.start())
            forfeit = {"forfeit": {"seat": fault.seat, "reason": fault.reason, "message": fault.message}}
        return {**make_record(game, moves, state), "bots": list(bots), "number": number, **forfeit}

    def close(self) -> None:
        with self._changing:
            self._closed = True
            for process in self._processes.values():
                process.end()

    def _seat(self, bot: str, seat: int, luck: str) -> Remote:
        try:
            if unfit := self._unfit.get(bot):
                raise Fault(unfit.reason, unfit.message)
            process = self._process(bot)
            # A drawn number, since the text itself would tell the entrant how the dice are seeded.
            process.ask(self._terms.start_time, "begin", seat, Random(f"{luck} {seat}").getrandbits(64))
        except Fault as fault:
            fault.seat = seat
            raise
        return Remote(process, seat, self._terms.move_time)

    def _process(self, bot: str) -> Process:
        with self._changing:
            if self._closed:
                raise Closed
            process = self._processes.pop(bot, None)
            if process and not process.ended:
                self._processes[bot] = process
                return process
            if len(self._processes) >= _KEPT:
                self._processes.pop(next(iter(self._processes))).end()
            process = self._processes[bot] = Process()
        game = self._terms.game
        kind = f"{type(game).__module__}:{type(game).__qualname__}"
        try:
            process.ask(self._terms.start_time, "load", kind, game.players, game.options, bot)
        except Fault:
            process.end()
            raise
        return process
