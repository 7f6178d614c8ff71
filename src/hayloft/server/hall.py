"""All the tables: making them, finding them, and passing each device's messages to its own."""

import copy
import secrets
from pathlib import Path
from random import Random

import msgspec

from hayloft.engine.errors import HayloftError, quoted
from hayloft.server import limits, store, wire
from hayloft.server.allowance import Allowance
from hayloft.server.clock import Clock
from hayloft.server.dealer import House
from hayloft.server.journal import Journal
from hayloft.server.link import Link
from hayloft.server.lists import Dealing
from hayloft.server.refusal import Refusal
from hayloft.server.sheet import Sheet, draw_up, fingerprint, new_token
from hayloft.server.store import StorageError, Store, Write
from hayloft.server.table import Table, encode

CODE_LETTERS = "CDFHJKMNPRTWXY34679"
"""No two look alike, and with no vowels they spell nothing."""
CODE_LENGTH = 5
TURNED_AWAY = 4403
TRY_AGAIN = 1013

_decode = msgspec.json.Decoder(wire.FromDevice).decode


def tidy(code: str) -> str:
    """A code as it was typed, in any case and with stray spaces."""
    return "".join(code.split()).upper()


class Hall:
    def __init__(self, folder: Path, clock: Clock, rng: Random, pace: float = 1, patience: float = 1) -> None:
        self.store = Store(folder)
        self.journal = Journal(self.store, clock, self._undo)
        self.clock = clock
        self.rng = rng
        self.pace = pace
        self._house = House(self.journal, clock, rng, pace, patience)
        self._tables: dict[str, Table] = {}
        self._seated: dict[Link, Table] = {}
        self._allowances: dict[Link, Allowance] = {}
        """One for each open socket."""
        self._unused: set[str] = set()
        """The tables that were idle at the last sweep, and that nobody has asked for since."""
        self._sweeping = False

    @property
    def live(self) -> list[Table]:
        """The tables in memory."""
        return list(self._tables.values())

    def close(self) -> None:
        self.journal.flush()
        for table in self._tables.values():
            table.stop()
        self.store.close()

    def create(self, request: wire.NewTable, keyed: bool = False) -> tuple[Table, str]:
        """Returns the table and its host's token. Only a `keyed` request may use a word list."""
        token, dealing = new_token(), Dealing(self.store, self.rng)
        sheet = draw_up(request, fingerprint(token), self.rng, dealing if keyed else None)
        sheet.keyed = keyed
        return self._lay(sheet, dealing.writes), token

    def find(self, code: str) -> Table:
        code = tidy(code)
        if code not in self._tables:
            sheet = self.store.sheet(code)
            if sheet is None:
                raise Refusal("no_table", f"there is no table {quoted(code)}", 404)
            store.check_rules(code, sheet)
            moves = self.store.moves(code)
            self._make_room()
            try:
                self._tables[code] = Table(code, sheet, moves, self._house)
            except HayloftError as error:
                raise StorageError(f"table {code} is damaged ({error})") from error
        self._unused.discard(code)
        return self._tables[code]

    def admit(self, code: str, token: str) -> Table:
        table = self.find(code)
        if not table.sheet.knows(fingerprint(token)):
            raise Refusal("bad_token", "this token does not belong to this table", 403)
        return table

    def summary(self, code: str, sheet: Sheet) -> wire.Summary:
        seats = [seat.shown() for seat in sheet.seats]
        return wire.Summary(code, sheet.game, sheet.stage, seats, self.store.updated(code))

    def forget(self, code: str, why: Refusal | None = None) -> None:
        """Drops a table from memory and sends its devices away."""
        if table := self._tables.pop(code, None):
            table.stop()
            for link in table.company.links:
                del self._seated[link]
                self.turn_away(link, why or Refusal("no_table", f"table {code} has been deleted", 404))

    def forget_all(self, why: Refusal) -> None:
        for code in list(self._tables):
            self.forget(code, why)

    def enter(self, link: Link) -> None:
        """A socket has opened."""
        if len(self._allowances) >= limits.SOCKETS:
            self.turn_away(link, Refusal("busy", f"the server holds at most {limits.SOCKETS:,} sockets", 503))
        self._allowances[link] = Allowance(limits.UNASKED_BURST, limits.UNASKED_A_SECOND, self.clock.now())

    def hear(self, code: str, link: Link, text: str | bytes, crowded: bool = False) -> None:
        """Handles one message from a socket opened to the table `code`.

        It is `crowded` if it was sent without waiting for the answer to the one before.
        """
        link.heard = self.clock.now()
        table = self._seated.get(link)
        if crowded and not self._allows(link):
            return
        try:
            message = read(text)
            if table is None:
                self._greet(code, link, message)
            elif isinstance(message, wire.MoveMessage):
                table.move(link, message)
            elif isinstance(message, wire.Pong):
                link.pong(message.id)
            elif isinstance(message, wire.Signal):
                if crowded or self._allows(link):
                    table.signal(link, message)
            elif isinstance(message, wire.Hello):
                raise Refusal("bad_message", "this socket has already said hello")
            elif message.action == "rematch":
                self._rematch(table, link)
            else:
                table.control(link, message)
        except HayloftError as error:
            if table:
                table.refuse(link, error)
            else:
                self.turn_away(link, error)

    def leave(self, link: Link) -> None:
        link.stop()
        self._allowances.pop(link, None)
        if table := self._seated.pop(link, None):
            table.detach(link)

    def _greet(self, code: str, link: Link, message: wire.FromDevice) -> None:
        if not isinstance(message, wire.Hello):
            raise Refusal("bad_message", "the first message must be hello")
        table = self.admit(code, message.token)
        holder = fingerprint(message.token)
        if sum(other.holder == holder for other in table.company.links) >= limits.SOCKETS_A_TOKEN:
            raise Refusal("busy", f"a token may have at most {limits.SOCKETS_A_TOKEN} sockets", 503)
        link.holder, link.screen = holder, message.screen
        self._seated[link] = table
        table.attach(link)
        self.clock.after(0, lambda: link.ping() if link in self._seated else None)

    def turn_away(self, link: Link, error: HayloftError) -> None:
        refusal = error if isinstance(error, Refusal) else Refusal("bad_message", str(error))
        link.send(encode(wire.Error(refusal.code, str(error))))
        link.close(TRY_AGAIN if refusal.status in (408, 429, 503) else TURNED_AWAY)

    def _allows(self, link: Link) -> bool:
        if self._allowances[link].spend(self.clock.now()):
            return True
        said = (
            f"at most {limits.UNASKED_A_SECOND} messages a second may be sent without waiting for an answer"
        )
        self.turn_away(link, Refusal("too_fast", said, 429))
        return False

    def _make_room(self) -> None:
        """Called before a table comes into memory."""
        if not self._sweeping:
            self._sweeping = True
            self.clock.after(limits.IDLE_MS, self._sweep)
        if len(self._tables) >= limits.LIVE_TABLES:
            self._unload(self._idle())
        if len(self._tables) >= limits.LIVE_TABLES:
            raise Refusal("busy", f"at most {limits.LIVE_TABLES:,} tables may be in play at once", 503)

    def _sweep(self) -> None:
        idle = self._idle()
        self._unload(idle & self._unused)
        self._unused = idle
        self.clock.after(limits.IDLE_MS, self._sweep)

    def _idle(self) -> set[str]:
        self.journal.flush()
        return {code for code, table in self._tables.items() if table.idle}

    def _unload(self, codes: set[str]) -> None:
        for code in codes:
            del self._tables[code]

    def _lay(self, sheet: Sheet, writes: list[Write]) -> Table:
        self._make_room()
        code = ""
        while not code or code in self._tables or self.store.sheet(code):
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        table = self._tables[code] = Table(code, sheet, [], self._house)
        for write in (store.add_table(code, sheet, self.clock.date()), *writes):
            self.journal.write(code, write)
        table.start_if_ready()
        return table

    def _rematch(self, table: Table, link: Link) -> None:
        """The same players again, and the next one starts. Asking twice makes one table."""
        if table.sheet.stage != "over":
            raise Refusal("not_playing", "a rematch has to wait for the end of the game")
        table.check_plays(link)
        if table.sheet.next is None:
            sheet = copy.deepcopy(table.sheet)
            sheet.stage, sheet.arrange = "lobby", False
            count = len(sheet.seats)
            children = [number for number in range(1, count) if not sheet.seats[number].bot]
            first = children[0] if children else 0
            sheet.reorder([(first + step) % count for step in range(count)])
            dealing = Dealing(self.store, self.rng)
            sheet.draw_deck(self.rng, dealing)
            table.announce_rematch(self._lay(sheet, dealing.writes).code)

    def _undo(self, code: str, error: StorageError) -> None:
        """Goes back to the table as it is on disk, which is as its devices last saw it."""
        table = self._tables.pop(code, None)
        if table is None:
            return
        table.stop()
        for link in table.company.links:
            del self._seated[link]
            try:
                self._seated[link] = stored = self.find(code)
            except Refusal:
                self.turn_away(link, error)
            else:
                stored.refuse(link, error)
                stored.attach(link)


def read(text: str | bytes) -> wire.FromDevice:
    try:
        message: wire.FromDevice = _decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("bad_message", f"that is no message: {str(error)[:200]}") from error
    return message
