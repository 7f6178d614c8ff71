"""The time after a round in which the screens teach its answer."""

from dataclasses import dataclass, field

from hayloft.tables.presence import Presence
from hayloft.tables.setup import Setup


@dataclass
class Lesson:
    starts_at: float = 0
    ends_at: float = 0
    done: set[str | None] = field(default_factory=set)
    """The holders that have asked to move on."""

    def all_done(self, setup: Setup, presence: Presence) -> bool:
        """One impatient child cannot take the lesson from another. A host with no seat speaks for all."""
        if setup.host in self.done and not setup.seats_of(setup.host):
            return True
        screens = {connection.holder for connection in presence.connections if connection.screen}
        return all(seat.bot or seat.holder in self.done or seat.holder not in screens for seat in setup.seats)

    def cut(self, now: float) -> float:
        """Ends it, and returns the time that this saves."""
        saved = max(0, self.ends_at - max(now, self.starts_at))
        self.ends_at = 0
        return saved
