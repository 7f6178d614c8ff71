"""All the tables: making them, finding them, and passing each device's messages to its own."""

import secrets
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from typing import TypeVar

import msgspec

from hayloft.engine.errors import HayloftError, quoted
from hayloft.protocol import limits, messages
from hayloft.protocol.rate_limit import RateLimit
from hayloft.protocol.refusal import Refusal
from hayloft.storage.database import Database, StorageError, Write
from hayloft.storage.turns import Turns
from hayloft.tables import saved, seating, teams
from hayloft.tables.clock import Clock
from hayloft.tables.connection import Connection
from hayloft.tables.dealer import Services
from hayloft.tables.decks import Dealing
from hayloft.tables.outbox import Outbox
from hayloft.tables.setup import Setup, fingerprint, new_setup, new_token
from hayloft.tables.table import Table, encode

CODE_LETTERS = "CDFHJKMNPRTWXY34679"
"""No two look alike, and with no vowels they spell nothing."""
CODE_LENGTH = 5
TURNED_AWAY = 4403
TRY_AGAIN = 1013

Result = TypeVar("Result")

_decode = msgspec.json.Decoder(messages.FromDevice).decode


def tidy(code: str) -> str:
    """A code as it was typed, in any case and with stray spaces."""
    return "".join(code.split()).upper()


class Registry:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        rng: Random,
        lists: Callable[[Database, Random], Dealing],
        pace: float = 1,
        patience: float = 1,
        results: Callable[[Database, str, Setup], list[Write]] = lambda *_: [],
    ) -> None:
        """`lists` starts one table's dealing from the teacher's word lists.

        `results` gives what to store about the children at a table, each time that the table is saved.
        """
        self._results = results
        self.database = database
        self._lists = lists
        self.outbox = Outbox(self.database, clock, self._undo, self._results_of)
        self._turns = Turns()
        self.clock = clock
        self.rng = rng
        self.pace = pace
        self._services = Services(self.outbox, clock, rng, pace, patience)
        self._tables: dict[str, Table] = {}
        self._seated: dict[Connection, Table] = {}
        self._limits: dict[Connection, RateLimit] = {}
        """One for each open socket."""
        self._unused: set[str] = set()
        """The tables that were idle at the last sweep, and that nobody has asked for since."""
        self._sweeping = False

    @property
    def live(self) -> list[Table]:
        """The tables in memory."""
        return list(self._tables.values())

    def close(self) -> None:
        self.outbox.flush()
        for table in self._tables.values():
            table.stop()
        self.database.close()

    def create(
        self, request: messages.NewTable, keyed: bool = False, members: Sequence[list[messages.Member]] = ()
    ) -> tuple[Table, str]:
        """Returns the table and its host's token. Only a `keyed` request may use a word list.

        `members` makes each seat a team.
        """
        token, dealing = new_token(), self._lists(self.database, self.rng)
        setup = new_setup(request, fingerprint(token), self.rng, dealing if keyed else None)
        setup.keyed = keyed
        teams.form(setup, members)
        return self._lay(setup, dealing.writes), token

    def find(self, code: str) -> Table:
        code = tidy(code)
        if code not in self._tables:
            setup = saved.load_setup(self.database, code)
            if setup is None:
                raise Refusal("no_table", f"there is no table {quoted(code)}", 404)
            saved.check_rules(code, setup)
            moves = saved.load_moves(self.database, code)
            self._make_room()
            try:
                self._tables[code] = Table(code, setup, moves, self._services)
            except HayloftError as error:
                raise StorageError(f"table {code} is damaged ({error})") from error
        self._unused.discard(code)
        return self._tables[code]

    def admit(self, code: str, token: str) -> Table:
        table = self.find(code)
        if not table.setup.knows(fingerprint(token)):
            raise Refusal("bad_token", "this token does not belong to this table", 403)
        return table

    async def read_aside(self, work: Callable[[Path], Result]) -> Result:
        """Gives the database's file, with all that has been played in it, to slow `work`."""
        async with self._turns.reading():
            await self.outbox.all_saved()
            return await self.clock.wait_for(work, self.database.path)

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        """For slow work that rewrites the file. Meanwhile tables, requests and slow readers wait."""
        async with self._turns.alone(), self.outbox.held():
            yield

    async def commit(self, writes: Iterable[Write]) -> None:
        """For a request that has awaited slow work, during which another may have got the file `alone`."""
        await self.outbox.released()
        self.database.commit(writes)

    def forget(self, code: str, why: Refusal | None = None) -> None:
        """Drops a table from memory and sends its devices away."""
        if table := self._tables.pop(code, None):
            table.stop()
            for connection in table.presence.connections:
                del self._seated[connection]
                self.turn_away(connection, why or Refusal("no_table", f"table {code} has been deleted", 404))

    def forget_all(self, why: Refusal) -> None:
        for code in list(self._tables):
            self.forget(code, why)

    def enter(self, connection: Connection) -> None:
        """A socket has opened."""
        if len(self._limits) >= limits.SOCKETS:
            self.turn_away(
                connection, Refusal("busy", f"the server holds at most {limits.SOCKETS:,} sockets", 503)
            )
        self._limits[connection] = RateLimit(limits.UNASKED_BURST, limits.UNASKED_A_SECOND, self.clock.now())

    def hear(self, code: str, connection: Connection, text: str | bytes, crowded: bool = False) -> None:
        """Handles one message from a socket opened to the table `code`.

        It is `crowded` if it was sent without waiting for the answer to the one before.
        """
        connection.heard = self.clock.now()
        table = self._seated.get(connection)
        if crowded and not self._allows(connection):
            return
        try:
            message = read(text)
            if table is None:
                self._greet(code, connection, message)
            elif isinstance(message, messages.MoveMessage):
                table.move(connection, message)
            elif isinstance(message, messages.Pong):
                connection.pong(message.id)
            elif isinstance(message, messages.Signal):
                if crowded or self._allows(connection):
                    table.signal(connection, message)
            elif isinstance(message, messages.Hello):
                raise Refusal("bad_message", "this socket has already said hello")
            elif message.action == "rematch":
                self._rematch(table, connection)
            else:
                table.control(connection, message)
        except HayloftError as error:
            if table and connection not in self._seated:
                return  # a failed save has sent it away already
            if table:
                table.refuse(connection, error)
            else:
                self.turn_away(connection, error)

    def leave(self, connection: Connection) -> None:
        connection.stop()
        self._limits.pop(connection, None)
        if table := self._seated.pop(connection, None):
            table.detach(connection)

    def _greet(self, code: str, connection: Connection, message: messages.FromDevice) -> None:
        if not isinstance(message, messages.Hello):
            raise Refusal("bad_message", "the first message must be hello")
        table = self.admit(code, message.token)
        holder = fingerprint(message.token)
        if sum(other.holder == holder for other in table.presence.connections) >= limits.SOCKETS_A_TOKEN:
            raise Refusal("busy", f"a token may have at most {limits.SOCKETS_A_TOKEN} sockets", 503)
        connection.holder, connection.screen = holder, message.screen
        self._seated[connection] = table
        table.attach(connection)
        self.clock.after(0, lambda: connection.ping() if connection in self._seated else None)

    def turn_away(self, connection: Connection, error: HayloftError) -> None:
        refusal = error if isinstance(error, Refusal) else Refusal("bad_message", str(error))
        said = connection.reword(refusal)
        connection.send(encode(messages.Error(said.code, str(said))))
        connection.close(TRY_AGAIN if refusal.status in (408, 429, 503) else TURNED_AWAY)

    def _allows(self, connection: Connection) -> bool:
        if self._limits[connection].spend(self.clock.now()):
            return True
        said = (
            f"at most {limits.UNASKED_A_SECOND} messages a second may be sent without waiting for an answer"
        )
        self.turn_away(connection, Refusal("too_fast", said, 429))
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
        self.outbox.flush()
        return {code for code, table in self._tables.items() if table.idle}

    def _unload(self, codes: set[str]) -> None:
        for code in codes:
            del self._tables[code]

    def _lay(self, setup: Setup, writes: list[Write]) -> Table:
        self._make_room()
        code = ""
        while not code or code in self._tables or saved.load_setup(self.database, code):
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        table = self._tables[code] = Table(code, setup, [], self._services)
        for write in (saved.add_table(code, setup, self.clock.date()), *writes):
            self.outbox.write(code, write)
        table.start_if_ready()
        return table

    def _rematch(self, table: Table, connection: Connection) -> None:
        """The same players again, and the next one starts. Asking twice makes one table."""
        if table.setup.stage != "over":
            raise Refusal("not_playing", "a rematch has to wait for the end of the game")
        table.check_plays(connection)
        if table.setup.next is None:
            setup = seating.for_rematch(table.setup, table.presence.holders)
            dealing = self._lists(self.database, self.rng)
            setup.draw_deck(self.rng, dealing)
            table.announce_rematch(self._lay(setup, dealing.writes).code)

    def _results_of(self, code: str) -> list[Write]:
        table = self._tables.get(code)
        return self._results(self.database, code, table.setup) if table else []

    def _undo(self, code: str, error: StorageError) -> None:
        """Goes back to the table as it is on disk, which is as its devices last saw it."""
        table = self._tables.pop(code, None)
        if table is None:
            return
        table.stop()
        for connection in table.presence.connections:
            del self._seated[connection]
            try:
                self._seated[connection] = stored = self.find(code)
            except Refusal:
                self.turn_away(connection, error)
            else:
                stored.refuse(connection, error)
                stored.attach(connection)


def read(text: str | bytes) -> messages.FromDevice:
    try:
        message: messages.FromDevice = _decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("bad_message", f"that is no message: {str(error)[:200]}") from error
    return message
