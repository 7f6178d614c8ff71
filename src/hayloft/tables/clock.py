"""Time, and the one door to slow work. A host without threads, or a test, brings its own clock."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import cache, partial
from typing import Protocol, TypeVar, TypeVarTuple

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

THREADS = 32
"""So many that a bot never waits behind the grown-ups' uploads and reports."""


@cache
def _threads() -> Executor:
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(THREADS, "aside")


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        """Milliseconds from some fixed moment. It never runs backwards."""
        return time.perf_counter() * 1000

    def date(self) -> float:
        """Seconds since 1970."""
        return time.time()

    def after(self, ms: float, action: Callable[[], object]) -> Timer:
        """With 0, `action` runs once all that is ready now has been handled."""
        loop = asyncio.get_running_loop()
        return loop.call_later(ms / 1000, action) if ms > 0 else loop.call_soon(action)

    def aside(self, work: Callable[[], Result]) -> Future[Result]:
        """Does slow `work` on another thread, while the tables go on."""
        return _threads().submit(work)

    async def wait_for(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Does slow `work` aside, and returns its result."""
        return await asyncio.wrap_future(self.aside(partial(work, *arguments)))
