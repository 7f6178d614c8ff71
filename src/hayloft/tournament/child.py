"""The program that an entrant runs in. It answers each line of JSON from the referee with one line.

A request is `[verb, *arguments]`. An answer is `{"value": …}`, or `{"fault": reason, "message": …}`.
"""

import json
import os
import random
import sys
import threading
from collections.abc import Iterable
from pkgutil import resolve_name
from queue import SimpleQueue
from typing import Any

from hayloft.engine.errors import BadOption, IllegalMove
from hayloft.engine.game import Event, Game, View
from hayloft.simulation.plugins import BotError, ImportFailed, maker

_REASONS: dict[type, str] = {type(None): "illegal", IllegalMove: "illegal", SystemExit: "exit"}
"""By the cause of a BotError. One with no cause is about a value that the bot returned."""


class _Player:
    """Each public method is a verb."""

    def load(self, kind: str, players: int, options: dict[str, Any], bot: str) -> None:
        self._game: Game[Any] = resolve_name(kind)(players, options)
        random.seed(0)
        self._make = maker(self._game.name, bot)

    def begin(self, seat: int, seed: int) -> None:
        # Many bots draw from the shared generators. Seeding those too keeps the result repeatable.
        random.seed(f"{seed} shared")
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(seed % 2**32)
        self._bot = self._make(self._game, seat, random.Random(seed))

    def observe(self, events: list[Event]) -> None:
        for event in events:
            self._bot.observe(event)

    def choose(self, events: list[Event], view: View, legal: list[str]) -> str:
        self.observe(events)
        return str(self._bot.choose(view, [self._game.parse(move) for move in legal]))

    def reaction_ms(self, events: list[Event], view: View) -> float:
        self.observe(events)
        return self._bot.reaction_ms(view)


def _answer(player: _Player, verb: str, *arguments: object) -> dict[str, Any]:
    try:
        return {"value": getattr(player, verb)(*arguments)}
    except (BotError, ImportFailed) as error:
        reason = _REASONS.get(type(error.__cause__), "exception")
        return {"fault": reason, "message": str(error)}
    except BadOption as error:
        return {"fault": "unknown", "message": str(error)}


def _listen(lines: Iterable[bytes], requests: SimpleQueue[bytes]) -> None:
    for line in lines:
        requests.put(line)
    os._exit(0)  # The referee has gone, and the bot may be in a loop that never ends.


def main() -> None:
    # The pipes move out of the bot's way: what it prints goes to standard error, and `input` finds nothing.
    with open(os.dup(0), "rb") as lines, open(os.dup(1), "wb") as answers:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        player, requests = _Player(), SimpleQueue[bytes]()
        threading.Thread(target=_listen, args=(lines, requests), daemon=True).start()
        try:
            while True:
                answers.write(json.dumps(_answer(player, *json.loads(requests.get()))).encode() + b"\n")
                answers.flush()
        except BaseException as error:
            if not isinstance(error, BrokenPipeError):
                sys.excepthook(*sys.exc_info())
            os._exit(1)  # A normal exit would wait for the listener, and for any thread of the bot's.


if __name__ == "__main__":
    main()
