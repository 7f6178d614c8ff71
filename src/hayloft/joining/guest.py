"""Taking a seat, and playing a bot in it to the end of the game."""

import time
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from hayloft.engine.errors import HayloftError
from hayloft.engine.game import Game
from hayloft.engine.player import Bot
from hayloft.games import game_type
from hayloft.joining.client import Client, Dropped, Socket
from hayloft.simulation.plugins import maker
from hayloft.tables.dealer import BOT_PAUSE_MS

PATIENCE_SECONDS = 600
"""How long it tries to come back to a table."""
_RETRY_SECONDS = 0.5
_LOOK_SECONDS = 0.2
"""Waits are short, since on Windows Ctrl-C does not end a long one."""
_PASSING = ("stale", "early", "not_playing", "not_yours", "storage", "busy", "too_fast")
"""Refusals after which the game goes on."""

Message = dict[str, Any]


class _Turn(NamedTuple):
    question: tuple[int, float | None]
    """The prompt, and a race's opening: after a pause the same prompt opens afresh."""
    due: float | None
    """When to move, by `time.monotonic`. None once the move is sent."""


def join(address: str, bot: str, name: str, rng: Random, stay: bool, say: Callable[[str], object]) -> None:
    """Plays one game, or with `stay` each rematch too. Raises HayloftError."""
    client = Client(address)
    # It looks on first, so that a bot that does not load takes no seat.
    ticket = client.ask(f"tables/{client.code}/onlookers", {})
    client.code, client.token = ticket["code"], ticket["token"]
    (summary,) = client.ask("summaries", {"tables": {client.code: client.token}})
    make = maker(summary["game"], bot)
    client.ask(f"tables/{client.code}/seats", {"name": name})
    say(f"{name} sits at table {client.code}, to play {summary['game']}. Ctrl-C leaves.")
    while rematch := _Guest(client, make, rng, stay, say).play():
        client.code = rematch
        say(f"{name} plays again, at table {rematch}.")


class _Guest:
    """One game. The bot lasts through dropped connections, and is told all that it has missed."""

    def __init__(
        self,
        client: Client,
        make: Callable[[Game[Any], int, Random], Bot],
        rng: Random,
        stay: bool,
        say: Callable[[str], object],
    ) -> None:
        self._client, self._make, self._rng, self._stay, self._say = client, make, rng, stay, say
        self._table: Message = {}
        self._seat: int | None = None
        self._bot: Bot | None = None
        self._heard = 0
        self._acted_at = 0.0
        """When the screens will have acted out all that has been played."""
        self._dropped_at: float | None = None
        self._over = False

    def play(self) -> str | None:
        """Returns the code of the rematch, if it is to stay for one."""
        while True:
            try:
                with self._client.socket() as socket:
                    return self._follow(socket)
            except Dropped as error:
                if self._dropped_at is None:
                    self._dropped_at = time.monotonic()
                    self._say("The table cannot be reached. Trying again…")
                if time.monotonic() - self._dropped_at > PATIENCE_SECONDS:
                    raise HayloftError(f"gave up after {PATIENCE_SECONDS} seconds: {error}") from error
                time.sleep(_RETRY_SECONDS)

    def _follow(self, socket: Socket) -> str | None:
        turn: _Turn | None = None
        while True:
            due = turn.due if turn else None
            message = socket.receive(min(_LOOK_SECONDS, due - time.monotonic()) if due else _LOOK_SECONDS)
            if message is None:
                if turn and due and due <= time.monotonic():
                    self._move(socket, turn.question[0])
                    turn = turn._replace(due=None)
            elif message["type"] == "error":
                if message["code"] not in _PASSING:
                    raise HayloftError(message["message"])
                turn = None
            elif message["type"] == "view":
                self._take_in(message)
                if self._over and (not self._stay or message.get("next")):
                    return message.get("next") if self._stay else None
                turn = self._plan(message, turn)

    def _take_in(self, message: Message) -> None:
        if self._dropped_at is not None:
            self._dropped_at = None
            self._say("Back at the table.")
        if table := message.get("table"):
            self._table = table
            self._game = game_type(table["game"])(len(message["seats"]), table["options"])
        self._seat = message["you"][0] if message["you"] else None
        acting = sum(map(self._game.acting_ms, message["events"]))
        self._acted_at = max(self._acted_at, time.monotonic()) + self._seconds(acting)
        if message["stage"] == "over" and not self._over:
            if self._seat is not None:
                self._catch_up(self._seat)
            self._over = True
            self._say(_ending(message))

    def _plan(self, message: Message, turn: _Turn | None) -> _Turn | None:
        """When to answer: in a race at the bot's own speed, and else once people have seen the last move."""
        if not message["legal"] or self._seat is None:
            return None
        race, now = message.get("race"), time.monotonic()
        question = message["prompt"], race["opens_at"] if race else None
        if turn and turn.question == question:
            return turn
        if not race:
            return _Turn(question, self._acted_at + self._seconds(BOT_PAUSE_MS))
        bot, known = self._catch_up(self._seat)
        if known["prompt"] != message["prompt"]:
            return None
        opening = now + max(0, message["opens_in"] + race["delays"][self._seat]) / 1000
        return _Turn(question, opening + self._seconds(bot.reaction_ms(known["view"])))

    def _move(self, socket: Socket, prompt: int) -> None:
        assert self._seat is not None
        bot, known = self._catch_up(self._seat)
        if known["prompt"] == prompt and known["legal"]:
            move = bot.choose(known["view"], [self._game.parse(text) for text in known["legal"]])
            socket.send("move", prompt=prompt, move=str(move))

    def _catch_up(self, seat: int) -> tuple[Bot, Message]:
        """Tells the bot its seat's events. The socket's are an onlooker's, and none come while it is down."""
        # Made only now, as the host may change the seats up to the start.
        self._bot = self._bot or self._make(self._game, seat, self._rng)
        known = self._client.ask(f"tables/{self._client.code}/seats/{seat}?since={self._heard}")
        self._heard += len(known["events"])
        for event in known["events"]:
            self._bot.observe(event)
        return self._bot, known

    def _seconds(self, ms: float) -> float:
        return float(ms * self._table["pace"] / 1000)


def _ending(message: Message) -> str:
    names = [seat["name"] or seat["bot"] or seat["animal"] for seat in message["seats"]]
    result = message["result"]
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, result["scores"], strict=True))
    return f"The game is over: {scores}. Won by {' and '.join(names[seat] for seat in result['winners'])}."
