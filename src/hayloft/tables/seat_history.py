"""All that one seat has been told, for a program that plays it and must miss nothing."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from hayloft.engine.game import Event, Game
from hayloft.engine.moves import Move
from hayloft.protocol.refusal import Refusal
from hayloft.tables.registry import Registry
from hayloft.tables.setup import fingerprint
from hayloft.tables.table import Table


class SeatHistory(Struct):
    prompt: int
    events: list[Any]
    view: Any
    legal: list[str]
    """What the rules allow. The table may still be paused, or a race not yet open."""


async def of_seat(registry: Registry, table: Table, token: str, seat: int, since: int) -> SeatHistory:
    """Its events leave out those of the first `since` moves."""
    if seat >= len(table.setup.seats) or table.setup.seats[seat].holder != fingerprint(token):
        raise Refusal("not_yours", f"this token does not hold seat {seat}", 403)
    match = table.match
    moves, legal = match.moves[:], list(map(str, match.offered(seat)))
    known = SeatHistory(match.prompt, [], match.game.view(match.state, seat), legal)
    await registry.outbox.saved(table.code)
    known.events = await registry.clock.wait_for(_events, match.game, moves, seat, since)
    return known


def _events(game: Game[Any], moves: Sequence[Move], seat: int, since: int) -> list[Event]:
    events, state = [], game.start()
    for number, move in enumerate(moves):
        before, state = state, game.apply(state, move)
        if number >= since:
            events.append(game.event(before, move, state, seat))
    return events
