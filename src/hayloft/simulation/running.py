"""Playing a series in chunks, here or on an executor, and adding them up in order."""

import json
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from time import perf_counter
from typing import Any, NamedTuple, TextIO

from hayloft.engine.errors import BadOption, HayloftError, quoted
from hayloft.engine.record import make_record
from hayloft.simulation.plugins import BotError
from hayloft.simulation.series import Simulation
from hayloft.simulation.tally import Tally
from hayloft.simulation.workers import abortable, cores, pool, uninterrupted

_CHUNK_SECONDS = 0.1
_CHUNK_GAMES = 1000
_CHUNKS_PER_WORKER = 4
_ALONE_SECONDS = 1.0
"""Less work than this is done sooner here than by starting processes."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C. `summary` is of the games so far, just as a run of that many would give it."""

    def __init__(self, summary: dict[str, Any]) -> None:
        super().__init__()
        self.summary = summary


def simulate(
    simulation: Simulation,
    games: int = 1000,
    *,
    executor: Executor | None = None,
    workers: int | None = None,
    records: TextIO | None = None,
    progress: Callable[[int], object] | None = None,
) -> dict[str, Any]:
    """Plays the series' first `games` games, and returns what `hayloft simulate --json` prints.

    With an `executor`, which is left open, `workers` says how many to keep busy (16 by default).
    Without one, it starts that many processes: none for 1, and by default one a core if that pays.
    `records` gets a line a game, in order. `progress` is called with the number of games done.
    Raises BadOption, BotError and Interrupted.
    """
    for name, count in (("games", games), ("workers", 1 if workers is None else workers)):
        if not isinstance(count, int) or count < 1:
            raise BadOption(f"{name} must be a whole number of at least 1, not {quoted(count)}")
    run = _Run(simulation, games, records, progress)
    try:
        if executor is not None:
            try:
                run.share(executor.submit, workers or 16)
            finally:
                for future in run.pending:
                    future.cancel()
        else:
            count = min(workers or cores(), games)
            while run.left and (count == 1 or (workers is None and run.nearly_done())):
                run.take(_play(*run.next_chunk()))
            if run.left:
                with pool(count) as own:
                    run.share(lambda *task: own.submit(abortable, *task), count)
    except KeyboardInterrupt:
        raise Interrupted(run.tally.summary(simulation)) from None
    except BrokenExecutor as error:
        raise HayloftError(f"a worker process died after {run.tally.games:,} games") from error
    return run.tally.summary(simulation)


class _Chunk(NamedTuple):
    tally: Tally
    lines: str
    seconds: float
    error: BotError | None
    """What ended the chunk early. The games before it still count, however the series was cut up."""


def _play(simulation: Simulation, start: int, stop: int, recording: bool) -> _Chunk:
    tally, lines, began, fault = Tally(simulation.game.players), [], perf_counter(), None
    try:
        for number in range(start, stop):
            played, seating = simulation.play(number), simulation.seating(number)
            tally.add(played, seating)
            if recording:
                bots = [simulation.bots[place] for place in seating]
                lines.append(json.dumps({**make_record(*played), "bots": bots}) + "\n")
    except BotError as error:
        fault = error
    return _Chunk(tally, "".join(lines), perf_counter() - began, fault)


class _Run:
    """The clock decides only how games are grouped and where they are played, never a result."""

    def __init__(
        self,
        simulation: Simulation,
        games: int,
        records: TextIO | None,
        progress: Callable[[int], object] | None,
    ) -> None:
        self.tally = Tally(simulation.game.players)
        self.pending: deque[Future[_Chunk]] = deque()
        self.left = self._games = games
        self._simulation, self._records, self._progress = simulation, records, progress
        self._seconds = 0.0

    def nearly_done(self) -> bool:
        """True also while it is too early to tell."""
        return self._seconds < _CHUNK_SECONDS or self._seconds * self.left < _ALONE_SECONDS * self.tally.games

    def next_chunk(self) -> tuple[Simulation, int, int, bool]:
        done, start = self.tally.games, self._games - self.left
        fitting = int(_CHUNK_SECONDS * done / (self._seconds or 1))
        size = max(1, min(fitting, 2 * done, _CHUNK_GAMES, self.left))
        self.left -= size
        return self._simulation, start, start + size, self._records is not None

    def take(self, chunk: _Chunk) -> None:
        with uninterrupted():
            if self._records is not None:
                self._records.write(chunk.lines)
                self._records.flush()
            self.tally.merge(chunk.tally)
        self._seconds += chunk.seconds
        if chunk.error:
            raise chunk.error
        if self._progress:
            self._progress(self.tally.games)

    def share(self, submit: Callable[..., Future[_Chunk]], workers: int) -> None:
        while self.left or self.pending:
            while self.left and len(self.pending) < _CHUNKS_PER_WORKER * workers:
                with uninterrupted():
                    self.pending.append(submit(_play, *self.next_chunk()))
            # In short waits, since on Windows Ctrl-C does not end a long one.
            if self.pending[0].done() or wait([self.pending[0]], 0.2).done:
                self.take(self.pending.popleft().result())
