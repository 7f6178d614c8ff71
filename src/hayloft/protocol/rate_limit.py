"""A rate limit."""


class RateLimit:
    """Up to `burst` at once, and `a_second` for ever."""

    def __init__(self, burst: float, a_second: float, now: float) -> None:
        self._burst = self._left = burst
        self._a_ms = a_second / 1000
        self._at = now

    def spend(self, now: float, count: int = 1) -> bool:
        """Takes one, if there is one; a `count` of 0 only looks. `now` is in milliseconds."""
        self._left = min(self._burst, self._left + (now - self._at) * self._a_ms)
        self._at = now
        if self._left < 1:
            return False
        self._left -= count
        return True
