"""One device's socket, and how slow it is."""

from collections.abc import Callable

import msgspec

from hayloft.protocol.messages import Ping
from hayloft.protocol.refusal import Refusal
from hayloft.tables.clock import Clock, Timer

FIRST_PINGS = 8
"""This many go out in quick succession, so that a connection is measured before its first race."""
QUICK_MS = 100
PING_MS = 3000
SILENCE_MS = 20_000
"""A screen that has said nothing for this long is asleep or gone."""
SAMPLES = 8
GOING_AWAY = 1001


class Connection:
    def __init__(self, clock: Clock, send: Callable[[bytes], None], close: Callable[[int], None]) -> None:
        """`send` takes one JSON message and never waits. `close` takes a WebSocket close code."""
        self.send = send
        self.close = close
        self.reword: Callable[[Refusal], Refusal] = lambda refusal: refusal
        """Gives the refusal that the device is turned away with. The guard hides a guess's result so."""
        self.holder = ""
        """The fingerprint of the token that it said hello with."""
        self.screen = False
        self.heard = clock.now()
        self._clock = clock
        self._round_trips: list[float] = []
        self._pings = 0
        self._ping_sent: float | None = None
        self._last_trip: float | None = None
        self._timer: Timer | None = None

    @property
    def delay(self) -> float:
        """The slowest of the recent round trips, in milliseconds."""
        return max(self._round_trips, default=0)

    def ping(self) -> None:
        """Pings now, and from now on."""
        now = self._clock.now()
        if self.screen and now - self.heard > SILENCE_MS:
            self.close(GOING_AWAY)
            return
        self._pings += 1
        self.send(msgspec.json.encode(Ping(self._pings, now, self._last_trip)))
        self._ping_sent, self._last_trip = now, None
        self._timer = self._clock.after(PING_MS, self.ping)

    def pong(self, number: int) -> None:
        if number != self._pings or self._ping_sent is None:
            return
        self._last_trip = self._clock.now() - self._ping_sent
        self._ping_sent = None
        self._round_trips = [*self._round_trips[1 - SAMPLES :], self._last_trip]
        if self._pings < FIRST_PINGS:
            self.stop()
            self._timer = self._clock.after(QUICK_MS, self.ping)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
