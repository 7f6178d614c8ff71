"""What each device is sent of a table. Secrets reach a message only through `private` and `legal`."""

from collections.abc import Sequence

from hayloft.engine.game import Event, Over
from hayloft.protocol import messages
from hayloft.tables import teams
from hayloft.tables.connection import Connection
from hayloft.tables.dealer import Dealer, Services
from hayloft.tables.presence import Presence
from hayloft.tables.setup import Setup
from hayloft.tables.sight import seats_shown_the_call


class ViewWriter:
    """Writes the view messages for one moment of a table."""

    def __init__(
        self, code: str, setup: Setup, dealer: Dealer, presence: Presence, services: Services
    ) -> None:
        match = dealer.match
        self._code = code
        self._setup = setup
        self._dealer = dealer
        self._services = services
        self._presence = presence
        self._view = match.game.view(match.state, None)
        self._shown_the_call = seats_shown_the_call(setup, match)
        self._seats = [seat.shown(presence.away_since(n) is not None) for n, seat in enumerate(setup.seats)]

    def greeting(self, connection: Connection) -> messages.ViewMessage:
        setup = self._setup
        message = self.update(connection, ())
        is_host = connection.holder == setup.host
        message.table = messages.TableInfo(
            self._code, setup.game, setup.options, setup.settings, setup.deck, is_host, self._services.pace
        )
        message.table.shared = setup.shared
        return message

    def update(self, connection: Connection, events: Sequence[Event]) -> messages.ViewMessage:
        setup, dealer = self._setup, self._dealer
        match, referee, asked = dealer.match, dealer.referee, dealer.asked
        game, turn, playing = match.game, match.turn, setup.stage == "playing"
        you = setup.seats_of(connection.holder)
        legal: list[str] = []
        private = {}
        for seat in you:
            if playing and seat in asked and not (referee and seat in referee.moved):
                legal += map(str, match.offered(seat))
            if game.private_views and (own := game.view(match.state, seat)) != self._view:
                private[str(seat)] = own
        if playing and connection.holder == setup.host and dealer.host_calls:
            legal += map(str, match.offered(None))
            private["host"] = game.host_view(match.state) or {}
        result = messages.Result(list(turn.scores), list(turn.winners)) if isinstance(turn, Over) else None
        message = messages.ViewMessage(
            match.prompt,
            setup.stage,
            you,
            self._seats,
            list(asked),
            legal,
            self._view,
            private,
            list(events),
            result,
        )
        message.next = setup.next
        message.stood_in = [
            n for n, seat in enumerate(setup.seats) if seat.bot and seat.holder == connection.holder
        ]
        message.see_call = any(seat in self._shown_the_call for seat in you)
        message.teaching = dealer.teaching
        if setup.seats[0].team and connection.holder == setup.host:
            message.teams = teams.shown(setup, asked)
        if setup.stage in ("lobby", "paused"):
            message.devices = len(self._presence.holders)
        if setup.stage == "lobby":
            message.seatless = len({other.holder for other in self._presence.want_seats})
        if (setup.stage == "lobby" and setup.arrange) or (playing and dealer.host_calls):
            message.awaits_host = setup.host not in self._presence.holders
        if referee:
            message.opens_in = referee.opens_at - self._services.clock.now()
            message.race = referee.shown()
        return message
