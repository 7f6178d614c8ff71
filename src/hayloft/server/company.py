"""The devices at one table."""

from collections.abc import Iterable

from hayloft.server.link import Link
from hayloft.server.sheet import Sheet


class Company:
    """A token may have several sockets, as with two tabs. Its seats are away only when it has none."""

    def __init__(self, sheet: Sheet, now: float) -> None:
        self.links: list[Link] = []
        self._sheet = sheet
        self._loaded = now
        self._left: dict[str | None, float] = {}

    def add(self, link: Link) -> None:
        self.links.append(link)

    def remove(self, link: Link, now: float) -> None:
        self.links.remove(link)
        self._left[link.holder] = now

    @property
    def has_screen(self) -> bool:
        return any(link.screen for link in self.links)

    def away_since(self, number: int) -> float | None:
        """None for a seat that is here, a bot's, or nobody's yet."""
        seat = self._sheet.seats[number]
        if seat.bot or seat.child is None or any(link.holder == seat.holder for link in self.links):
            return None
        return self._left.get(seat.holder, self._loaded)

    @property
    def has_player(self) -> bool:
        return any(self._sheet.seats_of(link.holder) for link in self.links)

    def slowest_link(self, seats: Iterable[int]) -> float:
        """The longest round trip among the devices that hold these seats."""
        holders = {self._sheet.seats[seat].holder for seat in seats}
        return max((link.delay for link in self.links if link.holder in holders), default=0)
