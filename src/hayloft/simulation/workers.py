"""Worker processes that leave Ctrl-C to their parent, and never outlive it."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context, parent_process
from multiprocessing.connection import wait
from typing import Any

_at_work = threading.Event()
_changing = threading.Lock()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C back until the block ends. A process started in the block is deaf to it from birth."""
    if threading.current_thread() is not threading.main_thread() or signal.getsignal(signal.SIGINT) is None:
        yield
        return
    heard: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
    if sys.platform != "win32":
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        signal.signal(signal.SIGINT, handler)
    if heard:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def pool(workers: int) -> Iterator[Executor]:
    """Leaving the block ends the workers, even in mid-game. Submit work to it through `abortable`."""
    # Spawn works on every system, and is safe beside the progress bar's thread.
    context = get_context("spawn")
    listening, lifeline = context.Pipe(duplex=False)
    most = 61 if sys.platform == "win32" else workers
    executor = ProcessPoolExecutor(min(workers, most), context, _start, (listening,))
    try:
        yield executor
    finally:
        with uninterrupted():
            lifeline.close()
            executor.shutdown()
            listening.close()


def abortable(work: Callable[..., Any], *args: object) -> Any:
    """Marks the time in which a worker may be ended: half a result in the pipe would hang the pool."""
    _at_work.set()
    try:
        return work(*args)
    finally:
        with _changing:
            _at_work.clear()


def _start(lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # what a bot prints must stay out of the result
    threading.Thread(target=_watch, args=(lifeline,), daemon=True).start()


def _watch(lifeline: Any) -> None:
    wait([lifeline])
    parent = parent_process()
    while True:
        with _changing:
            if _at_work.is_set() or not (parent and parent.is_alive()):
                os._exit(0)
        _at_work.wait(0.05)
