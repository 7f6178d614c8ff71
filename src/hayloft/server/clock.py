"""Time, as the tables see it. Tests put their own clock in its place."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Protocol, TypeVar

Result = TypeVar("Result")

_aside = ThreadPoolExecutor(4, "aside")


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        """Milliseconds from some fixed moment. It never runs backwards."""
        return time.perf_counter() * 1000

    def date(self) -> float:
        """Seconds since 1970."""
        return time.time()

    def after(self, ms: float, action: Callable[[], None]) -> Timer:
        """With 0, `action` runs once all that is ready now has been handled."""
        loop = asyncio.get_running_loop()
        return loop.call_later(ms / 1000, action) if ms > 0 else loop.call_soon(action)

    def aside(self, work: Callable[[], Result]) -> Future[Result]:
        """Does slow `work` on another thread, while the tables go on."""
        return _aside.submit(work)
