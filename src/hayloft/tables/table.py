"""One table: who may do what at it, and telling everyone. Each call runs to its end before the next."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from hayloft.bots import bot_type
from hayloft.engine.errors import HayloftError, MalformedMove
from hayloft.engine.game import Over
from hayloft.engine.record import make_record
from hayloft.protocol import messages
from hayloft.protocol.refusal import Refusal
from hayloft.tables import saved, seating, teams
from hayloft.tables.clock import Timer
from hayloft.tables.connection import Connection
from hayloft.tables.dealer import Dealer, Services
from hayloft.tables.match import Match
from hayloft.tables.presence import Presence
from hayloft.tables.setup import ONLOOKERS, Setup
from hayloft.tables.signals import signal_role
from hayloft.tables.views import ViewWriter

encode = msgspec.json.Encoder().encode


class Table:
    def __init__(self, code: str, setup: Setup, moves: Sequence[str], services: Services) -> None:
        self.code = code
        self.setup = setup
        self.presence = Presence(setup, services.clock.now())
        self._services = services
        self._timer: Timer | None = None
        self._running = False
        self._paused_at = services.clock.now()
        self._deal(moves)

    @property
    def match(self) -> Match:
        return self.dealer.match

    @property
    def idle(self) -> bool:
        """Nobody is here and nothing is due, so the table may leave memory."""
        return not self.presence.connections and self._timer is None

    def _deal(self, moves: Sequence[str]) -> None:
        game = self.setup.new_game()
        bots = {number: seat.bot for number, seat in enumerate(self.setup.seats) if seat.bot}
        match = Match(game, bots, map(game.parse, moves), self._services.rng)
        self.dealer = Dealer(self.code, self.setup, match, self.presence, self._services)

    # Devices

    def attach(self, connection: Connection) -> None:
        self.presence.add(connection)
        for number, seat in enumerate(self.setup.seats):
            if seat.until_back and seat.holder == connection.holder and self.setup.stage != "over":
                self._let_play(number, None)
        self._settle(greeting=[connection])

    def detach(self, connection: Connection) -> None:
        self.presence.remove(connection, self._services.clock.now())
        self._settle()

    def join(self, person: messages.Person, holder: str, options: Mapping[str, float] | None = None) -> int:
        before = self.setup.options
        seat = self.setup.seat(person, holder, options or {})
        self.save()
        if self.setup.options is not before:
            self._deal([])
            self._settle(greeting=self.presence.connections)
        self.start_if_ready()
        return seat

    def welcome(self, holder: str) -> None:
        """Lets a token watch. In a full gallery it takes the place of the oldest that is not here."""
        onlookers = self.setup.onlookers
        if len(onlookers) >= ONLOOKERS:
            here = self.presence.holders
            gone = next((other for other in onlookers if other not in here), None)
            if gone is None:
                raise Refusal("full", f"a table may have at most {ONLOOKERS} onlookers", 409)
            onlookers.remove(gone)
        onlookers.append(holder)
        self.save()

    def start_if_ready(self) -> None:
        setup = self.setup
        if setup.stage == "lobby" and not setup.arrange and not any(seat.open for seat in setup.seats):
            self._set_stage("playing")
        self._settle()

    # Messages. Each raises a HayloftError to refuse.

    def move(self, connection: Connection, message: messages.MoveMessage) -> None:
        move = self.match.game.parse(message.move)
        if move.seat is None:
            if connection.holder != self.setup.host:
                raise Refusal("not_yours", "only the host may make a move for chance")
        else:
            self._check_holds(connection, move.seat)
        if message.prompt != self.match.prompt:
            self.dealer.too_late(message.prompt, move, message.ms)
            raise Refusal("stale", "that move answers a question that is no longer open")
        self._check_playing()
        if move.seat is None and not self.dealer.host_calls:
            raise Refusal("not_yours", "the table makes this move itself")
        self.dealer.answer(move, message.ms, connection.delay)
        self._settle(changed=False)

    def signal(self, connection: Connection, signal: messages.Signal) -> None:
        role = signal_role(signal.kind)
        self._check_playing()
        self.check_plays(connection)
        if signal.seat is not None:
            self._check_holds(connection, signal.seat)
        own = self.setup.seats_of(connection.holder)
        seat = own[0] if signal.seat is None and len(own) == 1 else signal.seat
        dealer = self.dealer
        if role == "claim":
            if seat is None:
                raise Refusal("bad_message", f"a {signal.kind} needs a seat")
            dealer.buzz(seat, signal.ms, connection.delay, signal.keep_hand)
        elif role == "repeat":
            dealer.note(signal.kind, seat, None, None)
            dealer.repeat_call()
        elif dealer.host_calls and connection.holder == self.setup.host:
            pass  # the grown-up's slips are nobody's record
        elif self.match.race or not set(own) & set(dealer.asked):
            return  # the call is over, or is another's to make
        elif role == "slip":
            dealer.note(signal.kind, dealer.asked[0], " ".join(map(str, signal.counts or ())), None)
        relayed = encode(
            messages.Signal(signal.kind, seat, counts=signal.counts if role == "perform" else None)
        )
        for other in self.presence.connections:
            if other is not connection:
                self._services.outbox.tell(self.code, other, relayed)
        if role in ("claim", "repeat"):
            self._settle()

    def control(self, connection: Connection, control: messages.Control) -> None:
        stage = self.setup.stage
        if control.action in ("want_seat", "watch"):
            self.presence.note_wish(connection, control.action == "want_seat")
            self._settle(changed=stage == "lobby")
            return
        self.check_plays(connection)
        if control.action == "show_answer":
            self._check_playing()
            if control.seat is not None:
                self._check_holds(connection, control.seat)
            self.dealer.give_up(control.seat)
        elif control.action == "move_on":
            self.dealer.move_on(connection.holder)
        elif control.action == "pause" and stage == "playing":
            self._paused_at = self._services.clock.now()
            self._set_stage("paused")
        elif control.action == "resume" and stage == "paused":
            self.dealer.resume(self._paused_at)
            self._set_stage("playing")
        elif control.action == "start" and stage == "lobby":
            self._start(connection, control.order)
            return
        elif control.action in ("stand_in", "hand_back", "reopen"):
            self._reseat(connection, control)
        elif control.action in ("add_seat", "free_seat", "change_animal"):
            self._rearrange(connection, control)
            return
        elif control.action in ("present", "absent"):
            self._attend(connection, control)
        self._settle()

    def refuse(self, connection: Connection, error: HayloftError) -> None:
        if isinstance(error, Refusal):
            code = error.code
        else:
            code = "malformed" if isinstance(error, MalformedMove) else "illegal"
        self._services.outbox.tell(self.code, connection, encode(messages.Error(code, str(error))))
        if code == "stale":
            self._tell([connection])

    def record(self) -> dict[str, Any]:
        if self.setup.stage != "over":
            raise Refusal("not_over", "the record holds secrets, so it waits for the end of the game", 409)
        return make_record(self.match.game, self.match.moves, self.match.state)

    def announce_rematch(self, code: str) -> None:
        self.setup.next = code
        self.save()
        self._settle()

    def announce(self) -> None:
        """Tells the devices of a change to the set-up."""
        self._settle()

    def save(self) -> None:
        self._services.outbox.write(self.code, saved.save_setup(self.code, self.setup))

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _start(self, connection: Connection, order: list[int] | None) -> None:
        if connection.holder != self.setup.host:
            raise Refusal("not_yours", "only the host starts the game")
        if any(seat.open and (order is None or n in order) for n, seat in enumerate(self.setup.seats)):
            raise Refusal("not_ready", "a seat is still open")
        if order is not None:
            self.setup.reorder(order)
            self._deal([])
        self._set_stage("playing")
        self._settle(greeting=self.presence.connections)

    def _rearrange(self, connection: Connection, control: messages.Control) -> None:
        setup = self.setup
        own = control.action == "change_animal" and control.seat in setup.seats_of(connection.holder)
        if not own and connection.holder != setup.host:
            raise Refusal("not_yours", "only the host arranges the seats")
        if setup.stage != "lobby":
            raise Refusal("not_ready", "seats are arranged before the start")
        if control.action == "add_seat":
            seating.add_seat(setup)
        elif control.action == "free_seat":
            seating.free_seat(setup, control.seat)
        else:
            seating.change_animal(setup, control.seat, control.animal)
        self._deal([])
        self.save()
        self._settle(greeting=self.presence.connections)

    def _reseat(self, connection: Connection, control: messages.Control) -> None:
        if connection.holder != self.setup.host:
            raise Refusal("not_yours", "only the host hands a seat over")
        seat = self.setup.childs_seat(control.seat)
        bot = (control.bot or "forgetful") if control.action == "stand_in" else None
        if bot:
            bot_type(self.setup.game, bot)
        if control.action == "reopen":
            self.setup.let_go(seat)
        self._let_play(self.setup.seats.index(seat), bot)

    def _attend(self, connection: Connection, control: messages.Control) -> None:
        if connection.holder != self.setup.host:
            raise Refusal("not_yours", "only the host says who is here")
        team, asked = self.setup.childs_seat(control.seat).team, control.seat in self.dealer.asked
        teams.attend(team, control.member, control.action == "present", asked)
        self.save()

    def _call_teams(self) -> None:
        for number in self.dealer.asked:
            team = self.setup.seats[number].team
            if team and teams.call_up(team, self.match, number):
                self.dealer.note(teams.CALLED, number, "" if team.up is None else str(team.up), None)
                self.save()

    def _let_play(self, number: int, bot: str | None) -> None:
        """Gives a child's seat to a bot, or back. Hands that are down are played, and a race opens afresh."""
        seat = self.setup.seats[number]
        seat.until_back = False
        if self._running:
            self.dealer.halt()
        if seat.bot != bot:
            # These notes mark off the moves in the record that are not the child's.
            seat.bot = None
            self.dealer.note("stand_in" if bot else "hand_back", number, bot, None)
            seat.bot = bot
            before = self.dealer
            self._deal([str(move) for move in self.match.moves])
            self.dealer.take_over(before)
        self.save()

    def _set_stage(self, stage: messages.Stage) -> None:
        self.setup.stage = stage
        self.save()

    def _check_holds(self, connection: Connection, seat: int) -> None:
        if seat not in self.setup.seats_of(connection.holder):
            raise Refusal("not_yours", f"this token does not hold seat {seat}")

    def check_plays(self, connection: Connection) -> None:
        if not self.setup.plays(connection.holder):
            raise Refusal("not_yours", "an onlooker only watches")

    def _check_playing(self) -> None:
        if self.setup.stage != "playing":
            said = {"lobby": "has not started", "paused": "is paused", "over": "is over"}[self.setup.stage]
            raise Refusal("not_playing", f"the game {said}")

    def _settle(self, *, changed: bool = True, greeting: Sequence[Connection] = ()) -> None:
        """Does all that is due, sets the timer for the rest, and tells the devices what changed."""
        self.stop()
        dealer, setup, clock = self.dealer, self.setup, self._services.clock
        # With nobody there the clock stands still, so that bots do not play on while a tablet sleeps.
        attended = bool(self.presence.connections) or all(seat.bot for seat in setup.seats)
        was_running, self._running = self._running, setup.stage == "playing" and attended
        if self._running:
            if (due := dealer.advance()) is not None:
                self._timer = clock.after(max(1, due - clock.now()), self._wake)
            if setup.seats[0].team:
                self._call_teams()
        elif was_running:
            dealer.halt()
        elif setup.stage == "playing":
            dealer.roll()
        if setup.stage != "over" and isinstance(dealer.match.turn, Over):
            self._set_stage("over")
        if changed or dealer.events:
            self._tell(self.presence.connections, greeting)

    def _wake(self) -> None:
        self._settle(changed=False)

    def _tell(self, connections: Sequence[Connection], greeting: Sequence[Connection] = ()) -> None:
        events, self.dealer.events = self.dealer.events, []
        if not connections:
            return
        writer = ViewWriter(self.code, self.setup, self.dealer, self.presence, self._services)
        for connection in connections:
            message = (
                writer.greeting(connection) if connection in greeting else writer.update(connection, events)
            )
            self._services.outbox.tell(self.code, connection, encode(message))
