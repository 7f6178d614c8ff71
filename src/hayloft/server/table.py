"""One table: who may do what at it, and telling everyone. Each call runs to its end before the next."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from hayloft.bots import bot_type
from hayloft.engine.errors import HayloftError, MalformedMove
from hayloft.engine.game import Over
from hayloft.engine.record import make_record
from hayloft.server import store, wire
from hayloft.server.clock import Timer
from hayloft.server.company import Company
from hayloft.server.dealer import Dealer, House
from hayloft.server.link import Link
from hayloft.server.match import Match
from hayloft.server.refusal import Refusal
from hayloft.server.sheet import ONLOOKERS, Sheet
from hayloft.server.views import ViewWriter

encode = msgspec.json.Encoder().encode


class Table:
    def __init__(self, code: str, sheet: Sheet, moves: Sequence[str], house: House) -> None:
        self.code = code
        self.sheet = sheet
        self.company = Company(sheet, house.clock.now())
        self._house = house
        self._timer: Timer | None = None
        self._running = False
        self._deal(moves)

    @property
    def match(self) -> Match:
        return self.dealer.match

    @property
    def idle(self) -> bool:
        """Nobody is here and nothing is due, so the table may leave memory."""
        return not self.company.links and self._timer is None

    def _deal(self, moves: Sequence[str]) -> None:
        game = self.sheet.new_game()
        bots = {number: seat.bot for number, seat in enumerate(self.sheet.seats) if seat.bot}
        match = Match(game, bots, map(game.parse, moves), self._house.rng)
        self.dealer = Dealer(self.code, self.sheet, match, self.company, self._house)

    # Devices

    def attach(self, link: Link) -> None:
        self.company.add(link)
        self._settle(greeting=[link])

    def detach(self, link: Link) -> None:
        self.company.remove(link, self._house.clock.now())
        self._settle()

    def join(self, person: wire.Person, holder: str, options: Mapping[str, float] | None = None) -> int:
        before = self.sheet.options
        seat = self.sheet.seat(person, holder, options or {})
        self.save()
        if self.sheet.options is not before:
            self._deal([])
            self._settle(greeting=self.company.links)
        self.start_if_ready()
        return seat

    def welcome(self, holder: str) -> None:
        """Lets a token watch. In a full gallery it takes the place of the oldest that is not here."""
        onlookers = self.sheet.onlookers
        if len(onlookers) >= ONLOOKERS:
            here = {link.holder for link in self.company.links}
            gone = next((other for other in onlookers if other not in here), None)
            if gone is None:
                raise Refusal("full", f"a table may have at most {ONLOOKERS} onlookers", 409)
            onlookers.remove(gone)
        onlookers.append(holder)
        self.save()

    def start_if_ready(self) -> None:
        sheet = self.sheet
        if sheet.stage == "lobby" and not sheet.arrange and not any(seat.open for seat in sheet.seats):
            self._set_stage("playing")
        self._settle()

    # Messages. Each raises a HayloftError to refuse.

    def move(self, link: Link, message: wire.MoveMessage) -> None:
        move = self.match.game.parse(message.move)
        if move.seat is None:
            if link.holder != self.sheet.host:
                raise Refusal("not_yours", "only the host may make a move for chance")
        else:
            self._check_holds(link, move.seat)
        if message.prompt != self.match.prompt:
            self.dealer.too_late(message.prompt, move, message.ms)
            raise Refusal("stale", "that move answers a question that is no longer open")
        self._check_playing()
        if move.seat is None and not self.dealer.host_calls:
            raise Refusal("not_yours", "the table makes this move itself")
        self.dealer.answer(move, message.ms, link.delay)
        self._settle(changed=False)

    def signal(self, link: Link, signal: wire.Signal) -> None:
        self._check_playing()
        self.check_plays(link)
        if signal.seat is not None:
            self._check_holds(link, signal.seat)
        own = self.sheet.seats_of(link.holder)
        seat = own[0] if signal.seat is None and len(own) == 1 else signal.seat
        dealer = self.dealer
        if signal.kind == "buzz":
            if seat is None:
                raise Refusal("bad_message", "a buzz needs a seat")
            dealer.buzz(seat, signal.ms, link.delay)
        elif signal.kind == "again":
            dealer.note("again", seat, None, None)
            dealer.repeat_call()
        elif dealer.host_calls and link.holder == self.sheet.host:
            pass  # the grown-up's mistaps are nobody's record
        elif self.match.race or not set(own) & set(dealer.asked):
            return  # the call is over, or is another's to make
        elif signal.kind == "mistap":
            dealer.note("mistap", dealer.asked[0], " ".join(map(str, signal.counts or ())), None)
        relayed = encode(wire.Signal(signal.kind, seat))
        for other in self.company.links:
            if other is not link:
                self._house.journal.tell(self.code, other, relayed)
        if signal.kind in ("buzz", "again"):
            self._settle()

    def control(self, link: Link, control: wire.Control) -> None:
        self.check_plays(link)
        stage = self.sheet.stage
        if control.action == "show_answer":
            self._check_playing()
            self.dealer.give_up()
        elif control.action == "pause" and stage == "playing":
            self._set_stage("paused")
        elif control.action == "resume" and stage == "paused":
            self._set_stage("playing")
        elif control.action == "start" and stage == "lobby":
            self._start(link, control.order)
            return
        elif control.action in ("stand_in", "hand_back", "reopen"):
            self._reseat(link, control)
        self._settle()

    def refuse(self, link: Link, error: HayloftError) -> None:
        if isinstance(error, Refusal):
            code = error.code
        else:
            code = "malformed" if isinstance(error, MalformedMove) else "illegal"
        self._house.journal.tell(self.code, link, encode(wire.Error(code, str(error))))
        if code == "stale":
            self._tell([link])

    def record(self) -> dict[str, Any]:
        if self.sheet.stage != "over":
            raise Refusal("not_over", "the record holds secrets, so it waits for the end of the game", 409)
        return make_record(self.match.game, self.match.moves, self.match.state)

    def announce_rematch(self, code: str) -> None:
        self.sheet.next = code
        self.save()
        self._settle()

    def announce(self) -> None:
        """Tells the devices of a change to the sheet."""
        self._settle()

    def save(self) -> None:
        self._house.journal.write(self.code, store.save_sheet(self.code, self.sheet))

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _start(self, link: Link, order: list[int] | None) -> None:
        if link.holder != self.sheet.host:
            raise Refusal("not_yours", "only the host starts the game")
        if any(seat.open and (order is None or n in order) for n, seat in enumerate(self.sheet.seats)):
            raise Refusal("not_ready", "a seat is still open")
        if order is not None:
            self.sheet.reorder(order)
            self._deal([])
        self._set_stage("playing")
        self._settle(greeting=self.company.links)

    def _reseat(self, link: Link, control: wire.Control) -> None:
        """Changes who plays a child's seat. Hands that are down are played, and a race opens afresh."""
        if link.holder != self.sheet.host:
            raise Refusal("not_yours", "only the host hands a seat over")
        seat = self.sheet.childs_seat(control.seat)
        bot = (control.bot or "forgetful") if control.action == "stand_in" else None
        if bot:
            bot_type(self.sheet.game, bot)
        if self._running:
            self.dealer.halt()
        if control.action == "reopen" and seat.holder:
            if seat.holder not in self.sheet.onlookers:
                self.sheet.onlookers.append(seat.holder)
            seat.holder = None
        if seat.bot != bot:
            # These notes mark off the moves in the record that are not the child's.
            seat.bot = None
            self.dealer.note("stand_in" if bot else "hand_back", control.seat, bot, None)
            seat.bot = bot
            untold = self.dealer.events
            self._deal([str(move) for move in self.match.moves])
            self.dealer.events = untold
        self.save()

    def _set_stage(self, stage: wire.Stage) -> None:
        self.sheet.stage = stage
        self.save()

    def _check_holds(self, link: Link, seat: int) -> None:
        if seat not in self.sheet.seats_of(link.holder):
            raise Refusal("not_yours", f"this token does not hold seat {seat}")

    def check_plays(self, link: Link) -> None:
        if not self.sheet.plays(link.holder):
            raise Refusal("not_yours", "an onlooker only watches")

    def _check_playing(self) -> None:
        if self.sheet.stage != "playing":
            said = {"lobby": "has not started", "paused": "is paused", "over": "is over"}[self.sheet.stage]
            raise Refusal("not_playing", f"the game {said}")

    def _settle(self, *, changed: bool = True, greeting: Sequence[Link] = ()) -> None:
        """Does all that is due, sets the timer for the rest, and tells the devices what changed."""
        self.stop()
        dealer, sheet, clock = self.dealer, self.sheet, self._house.clock
        # With nobody there the clock stands still, so that bots do not play on while a tablet sleeps.
        attended = bool(self.company.links) or all(seat.bot for seat in sheet.seats)
        was_running, self._running = self._running, sheet.stage == "playing" and attended
        if self._running:
            if (due := dealer.advance()) is not None:
                self._timer = clock.after(max(1, due - clock.now()), self._wake)
        elif was_running:
            dealer.halt()
        elif sheet.stage == "playing":
            dealer.roll()
        if sheet.stage != "over" and isinstance(dealer.match.turn, Over):
            self._set_stage("over")
        if changed or dealer.events:
            self._tell(self.company.links, greeting)

    def _wake(self) -> None:
        self._settle(changed=False)

    def _tell(self, links: Sequence[Link], greeting: Sequence[Link] = ()) -> None:
        events, self.dealer.events = self.dealer.events, []
        if not links:
            return
        writer = ViewWriter(self.code, self.sheet, self.dealer, self.company, self._house)
        for link in links:
            message = writer.greeting(link) if link in greeting else writer.update(link, events)
            self._house.journal.tell(self.code, link, encode(message))
