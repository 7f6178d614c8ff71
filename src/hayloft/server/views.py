"""What each device is sent of a table. Secrets reach a message only through `private` and `legal`."""

from collections.abc import Sequence

from hayloft.engine.game import Event, Over
from hayloft.server import wire
from hayloft.server.company import Company
from hayloft.server.dealer import Dealer, House
from hayloft.server.link import Link
from hayloft.server.sheet import Sheet


class ViewWriter:
    """Writes the view messages for one moment of a table."""

    def __init__(self, code: str, sheet: Sheet, dealer: Dealer, company: Company, house: House) -> None:
        match = dealer.match
        self._code = code
        self._sheet = sheet
        self._dealer = dealer
        self._house = house
        self._company = company
        self._view = match.game.view(match.state, None)
        self._seats = [seat.shown(company.away_since(n) is not None) for n, seat in enumerate(sheet.seats)]

    def greeting(self, link: Link) -> wire.ViewMessage:
        sheet = self._sheet
        message = self.update(link, ())
        is_host = link.holder == sheet.host
        message.table = wire.TableInfo(
            self._code, sheet.game, sheet.options, sheet.settings, sheet.deck, is_host, self._house.pace
        )
        message.table.shared = sheet.shared
        return message

    def update(self, link: Link, events: Sequence[Event]) -> wire.ViewMessage:
        sheet, dealer = self._sheet, self._dealer
        match, referee, asked = dealer.match, dealer.referee, dealer.asked
        game, turn, playing = match.game, match.turn, sheet.stage == "playing"
        you = sheet.seats_of(link.holder)
        legal: list[str] = []
        private = {}
        for seat in you:
            if playing and seat in asked and not (referee and seat in referee.moved):
                legal += map(str, match.offered(seat))
            if game.private_views and (own := game.view(match.state, seat)) != self._view:
                private[str(seat)] = own
        if playing and link.holder == sheet.host and dealer.host_calls:
            legal += map(str, match.offered(None))
            private["host"] = game.host_view(match.state) or {}
        result = wire.Result(list(turn.scores), list(turn.winners)) if isinstance(turn, Over) else None
        message = wire.ViewMessage(
            match.prompt,
            sheet.stage,
            you,
            self._seats,
            list(asked),
            legal,
            self._view,
            private,
            list(events),
            result,
        )
        message.next = sheet.next
        if sheet.stage in ("lobby", "paused"):
            message.devices = len({other.holder for other in self._company.links})
        if referee:
            message.opens_in = referee.opens_at - self._house.clock.now()
            message.race = referee.shown()
        return message
