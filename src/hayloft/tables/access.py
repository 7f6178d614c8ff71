"""How a device gets a place at a table. Each function returns only once its change is saved."""

from collections.abc import Sequence
from typing import Any

from hayloft.protocol.messages import Joiner, Member, NewTable, Ticket
from hayloft.protocol.refusal import Refusal
from hayloft.tables.registry import Registry
from hayloft.tables.setup import fingerprint, new_token
from hayloft.tables.table import Table


async def open_table(
    registry: Registry, asked: NewTable, keyed: bool, teams: Sequence[list[Member]] = ()
) -> Ticket:
    table, token = registry.create(asked, keyed, teams)
    await registry.outbox.saved(table.code)
    return Ticket(table.code, token)


async def take_seat(registry: Registry, table: Table, person: Joiner, token: str) -> int:
    seat = table.join(person, fingerprint(token), person.options)
    await registry.outbox.saved(table.code)
    return seat


async def look_on(registry: Registry, code: str, held: Sequence[str]) -> Ticket:
    """Lets a device in with no seat, by a token that it has `held` if it can. It goes to the last rematch."""
    table = registry.find(code)
    while table.setup.next:
        table = registry.find(table.setup.next)
    token = next((token for token in held if table.setup.knows(fingerprint(token))), None)
    if token is None:
        token = new_token()
        table.welcome(fingerprint(token))
    await registry.outbox.saved(table.code)
    return Ticket(table.code, token)


async def take_over(registry: Registry, code: str, token: str) -> Ticket:
    """Makes the caller the host, with the seats of the old host, whose token stops working."""
    table = registry.find(code)
    setup = table.setup
    if not setup.knows(fingerprint(token)):
        token = new_token()
    old, new = setup.host, fingerprint(token)
    if old != new:
        setup.host = new
        for seat in setup.seats:
            if seat.holder == old:
                seat.holder = new
        table.save()
        await registry.outbox.saved(table.code)
        for connection in [each for each in table.presence.connections if each.holder == old]:
            registry.turn_away(connection, Refusal("bad_token", "another device now hosts this table", 403))
    return Ticket(table.code, token)


async def record(registry: Registry, table: Table) -> dict[str, Any]:
    made = table.record()
    await registry.outbox.saved(table.code)
    return made
