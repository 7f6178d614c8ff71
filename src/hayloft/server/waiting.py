"""While an erase or a restore has the database, requests wait instead of failing.

A page that has waited long can ask whether its request is still being worked on.
"""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hayloft.classroom.upkeep import Upkeep
from hayloft.tables.outbox import Outbox

TRANSFERS = "/api/house/transfers/"
TRANSFER_HEADER = "x-hayloft-transfer"
"""Holds a name that the page has made up for its request."""


class Waiting:
    def __init__(self, app: ASGIApp, outbox: Outbox, upkeep: Upkeep, transfers: dict[str, int]) -> None:
        """`transfers` is kept up to date with the bytes received of each named request that is not over."""
        self._app, self._outbox, self._upkeep, self._transfers = app, outbox, upkeep, transfers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._upkeep.attend()
        path = scope["path"] if scope["type"] == "http" else ""
        if path.startswith("/api/") and not path.startswith(TRANSFERS):
            await self._request(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        name, received = Headers(scope=scope).get(TRANSFER_HEADER, ""), 0

        async def hear() -> Message:
            nonlocal received
            message = await receive()
            self._transfers[name] = received = received + len(message.get("body", b""))
            if not message.get("more_body"):
                await self._outbox.released()
            return message

        self._transfers[name] = 0
        try:
            await self._upkeep.attend()
            await self._outbox.released()
            await self._app(scope, hear, send)
        finally:
            self._transfers.pop(name, None)
