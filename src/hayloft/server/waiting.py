"""While an erase or a restore has the database, requests wait instead of failing."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hayloft.classroom.upkeep import Upkeep
from hayloft.tables.outbox import Outbox

ALWAYS_ANSWERED = "/api/house/key"
"""During a long wait, the page asks here whether the host is still there."""


class Waiting:
    def __init__(self, app: ASGIApp, outbox: Outbox, upkeep: Upkeep) -> None:
        self._app, self._outbox, self._upkeep = app, outbox, upkeep

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def hear() -> Message:
            message = await receive()
            if not message.get("more_body"):
                await self._outbox.released()
            return message

        if scope["type"] == "lifespan":
            await self._upkeep.attend()
        if scope["type"] == "http" and scope["path"].startswith("/api/") and scope["path"] != ALWAYS_ANSWERED:
            await self._upkeep.attend()
            await self._outbox.released()
            await self._app(scope, hear, send)
        else:
            await self._app(scope, receive, send)
