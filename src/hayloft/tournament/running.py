"""Sharing a round robin out among referees, and adding the games up in order."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from itertools import combinations
from math import ceil
from queue import LifoQueue
from typing import Any

from hayloft.bots import Bot
from hayloft.engine.errors import BadOption, quoted
from hayloft.engine.game import Game
from hayloft.engine.options import number, whole
from hayloft.engine.playout import MOVE_LIMIT
from hayloft.simulation import Interrupted
from hayloft.simulation.plugins import label
from hayloft.simulation.workers import cores, uninterrupted
from hayloft.tournament.entrant import Fault
from hayloft.tournament.referee import Referee, Terms
from hayloft.tournament.standings import Standings

MOST_BOTS = 200
_TASKS_PER_WORKER = 4
_TASK_GAMES = 500

Task = Callable[[Referee], Any]


def tournament(
    game: Game[Any],
    bots: Sequence[str | type[Bot]],
    games: int = 100,
    *,
    seed: int = 0,
    move_time: float = 2,
    start_time: float = 60,
    max_moves: int = MOVE_LIMIT,
    workers: int | None = None,
    on_record: Callable[[dict[str, Any]], object] | None = None,
    progress: Callable[[int], object] | None = None,
) -> dict[str, Any]:
    """Plays `games` games for each pair of bots, and returns what `hayloft tournament --json` prints.

    A bot is a level, a `module:name`, or a class from a module. `on_record` gets each record, in order.
    `progress` is called with the number of games done. Raises BadOption and Interrupted.
    """
    names = _checked_names(game, bots)
    whole("games", games, 1, 1_000_000)
    count = cores() if workers is None else whole("workers", workers, 1, 1024)
    terms = Terms(
        game,
        seed,
        number("the move time, in seconds,", move_time, 0.001, 86_400),
        number("the start time, in seconds,", start_time, 0.001, 86_400),
        whole("the limit on moves", max_moves, 1, 100_000_000),
    )
    pairings = list(combinations(names, 2))
    standings = Standings(terms, names, games)
    # A task stays within one pairing, as changing an entrant means starting a process.
    size = min(_TASK_GAMES, ceil(games * len(pairings) / (count * _TASKS_PER_WORKER)))
    finished: list[None] = []

    def play(pairing: tuple[str, str], start: int, referee: Referee) -> list[dict[str, Any]]:
        played = []
        for each in range(start, min(start + size, games)):
            played.append(referee.play(pairing, each))
            finished.append(None)
        return played

    def tick() -> None:
        if progress:
            progress(len(finished))

    try:
        with _referees(terms, count) as submit:
            list(_in_order([submit(partial(Referee.admit, bot=name)) for name in names], tick))
            tasks = [partial(play, pairing, start) for pairing in pairings for start in range(0, games, size)]
            for played in _in_order([submit(task) for task in tasks], tick):
                with uninterrupted():
                    for record in played:
                        standings.add(record)
                        if on_record:
                            on_record(record)
    except KeyboardInterrupt:
        raise Interrupted(standings.summary()) from None
    return standings.summary()


def _checked_names(game: Game[Any], bots: Sequence[str | type[Bot]]) -> list[str]:
    if game.players != 2:
        raise BadOption(f"a tournament's games are for 2 players, not {game.players}")
    names = [bots] if isinstance(bots, str) else [label(bot) for bot in bots]
    if not 2 <= len(names) <= MOST_BOTS:
        raise BadOption(f"a tournament needs 2 to {MOST_BOTS} bots, not {len(names)}")
    for name in names:
        if names.count(name) > 1:
            raise BadOption(f"bot {quoted(name)} is entered twice")
    for name in (*names, f"{type(game).__module__}:{type(game).__qualname__}"):
        if name.startswith("__main__:") or "<locals>" in name:
            raise BadOption(f"other processes must import {quoted(name)}: put it at the top of a module")
    return names


@contextmanager
def _referees(terms: Terms, count: int) -> Iterator[Callable[[Task], Future[Any]]]:
    """Gives what hands a task to a free referee. Leaving the block ends every process, even in mid-game.

    Referees are threads: they mostly wait, while the entrants' processes use the cores.
    """
    unfit: dict[str, Fault] = {}
    referees = [Referee(terms, unfit) for _ in range(count)]
    free: LifoQueue[Referee] = LifoQueue()
    for referee in referees:
        free.put(referee)

    def run(task: Task) -> Any:
        referee = free.get()
        try:
            return task(referee)
        finally:
            free.put(referee)

    executor = ThreadPoolExecutor(count)
    try:
        yield lambda task: executor.submit(run, task)
    finally:
        with uninterrupted():
            executor.shutdown(wait=False, cancel_futures=True)
            for referee in referees:
                referee.close()
            executor.shutdown()


def _in_order(futures: list[Future[Any]], tick: Callable[[], None]) -> Iterator[Any]:
    """Each result in turn. It empties the list, so that a result is kept no longer than it is needed."""
    futures.reverse()
    while futures:
        # In short waits, since on Windows Ctrl-C does not end a long one.
        if wait(futures[-1:], 0.2).done:
            yield futures.pop().result()
        tick()
