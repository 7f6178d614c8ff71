"""The devices at one table."""

from collections.abc import Iterable

from hayloft.tables.connection import Connection
from hayloft.tables.setup import Setup


class Presence:
    """A token may have several sockets, as with two tabs. Its seats are away only when it has none."""

    def __init__(self, setup: Setup, now: float) -> None:
        self.connections: list[Connection] = []
        self.want_seats: set[Connection] = set()
        """Those whose child is choosing an animal, or has found the table full."""
        self._setup = setup
        self._loaded = now
        self._left: dict[str | None, float] = {}

    def add(self, connection: Connection) -> None:
        self.connections.append(connection)

    def remove(self, connection: Connection, now: float) -> None:
        self.connections.remove(connection)
        self.want_seats.discard(connection)
        self._left[connection.holder] = now

    def note_wish(self, connection: Connection, wants_seat: bool) -> None:
        (self.want_seats.add if wants_seat else self.want_seats.discard)(connection)

    @property
    def holders(self) -> set[str]:
        return {connection.holder for connection in self.connections}

    @property
    def has_screen(self) -> bool:
        return any(connection.screen for connection in self.connections)

    def away_since(self, number: int) -> float | None:
        """None for a seat that is here, a bot's, or nobody's yet."""
        seat = self._setup.seats[number]
        if (
            seat.bot
            or (seat.child is None and seat.holder is None)
            or any(connection.holder == seat.holder for connection in self.connections)
        ):
            return None
        return self._left.get(seat.holder, self._loaded)

    @property
    def has_player(self) -> bool:
        return any(self._setup.seats_of(connection.holder) for connection in self.connections)

    def slowest_delay(self, seats: Iterable[int]) -> float:
        """The longest round trip among the devices that hold these seats."""
        holders = {self._setup.seats[seat].holder for seat in seats}
        return max(
            (connection.delay for connection in self.connections if connection.holder in holders), default=0
        )
