"""What every request and socket passes first: the right host, the right origin, and no guessing."""

import ipaddress
import re
import socket
from collections.abc import Iterable

from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hayloft.engine.errors import HayloftError, quoted
from hayloft.protocol import limits
from hayloft.protocol.rate_limit import RateLimit
from hayloft.protocol.refusal import Refusal
from hayloft.server.http import REFUSED, bearer, refused
from hayloft.server.key import HEADER, has_key, has_pass
from hayloft.server.sockets import REWORD
from hayloft.tables import saved_games
from hayloft.tables.clock import Clock
from hayloft.tables.registry import Registry, tidy

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; media-src 'self' blob:; font-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
SAFE_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
MISSES = ("no_table", "bad_token", "bad_key")
"""The refusals that a guess draws."""
TOO_MANY = ("too_many_guesses", "too many wrong codes came from this address; wait a minute and try again")

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+?)\.?)(?::\d{1,5})?")
_WITH_CODE = re.compile(r"/api/tables/([^/]+)")


class Tally:
    """A rate limit for each address."""

    def __init__(self, clock: Clock, burst: float, a_second: float) -> None:
        self._clock, self._rate = clock, (burst, a_second)
        self._limits: dict[str, RateLimit] = {}

    def spend(self, address: str) -> bool:
        now = self._clock.now()
        limit = self._limits.pop(address, None) or RateLimit(*self._rate, now)
        if len(self._limits) >= limits.ADDRESSES:
            del self._limits[next(iter(self._limits))]
        self._limits[address] = limit
        return limit.spend(now)

    def spent(self, address: str) -> bool:
        limit = self._limits.get(address)
        return limit is not None and not limit.spend(self._clock.now(), 0)


def _name(host: str) -> str:
    found = _HOST.fullmatch(host.lower())
    return (found[1] or found[2]) if found else ""


class Guard:
    """Asks for the house key under /api/house, and slows guessing there and under /api/tables/{code}."""

    def __init__(self, app: ASGIApp, registry: Registry, hosts: Iterable[str] = ()) -> None:
        self._app, self._registry = app, registry
        own = socket.gethostname()
        given = (host.split("//")[-1].rstrip("/") for host in hosts)
        self._names = {_name(host) for host in ("localhost", own, own.split(".")[0], *given)} - {""}
        self._misses = Tally(registry.clock, limits.MISSES_BURST, limits.MISSES_A_SECOND)
        self._new_tables = Tally(registry.clock, limits.NEW_TABLES_BURST, limits.NEW_TABLES_A_SECOND)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        address = (scope.get("client") or [""])[0]
        if scope["type"] == "http":
            await self._request(Request(scope), address, receive, send)
        elif scope["type"] == "websocket":
            await self._socket(HTTPConnection(scope), address, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, request: Request, address: str, receive: Receive, send: Send) -> None:
        scope = request.scope

        async def hear() -> Message:
            message = await receive()
            self._check_guessing(request, address)  # again, or bodies held back could all guess at once
            return message

        async def say(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *SAFE_HEADERS]
                if scope.get(REFUSED) in MISSES:
                    self._misses.spend(address)
            await send(message)

        try:
            self._check_source(request)
            self._check_guessing(request, address)
            self._check_key(request)
            if (request.method, scope["path"]) == ("POST", "/api/tables") and not self._new_tables.spend(
                address
            ):
                said = f"one address may start at most {limits.NEW_TABLES_A_SECOND} tables a second"
                raise Refusal("too_fast", said, 429)
        except Refusal as refusal:
            await (await refused(request, refusal))(scope, receive, say)
        else:
            await self._app(scope, hear, say)

    async def _socket(self, request: HTTPConnection, address: str, receive: Receive, send: Send) -> None:
        def reword(refusal: Refusal) -> Refusal:
            # Past the limit a wrong code and a wrong token draw the same words, and a right pair gets in.
            if refusal.code in MISSES and not self._misses.spend(address):
                return Refusal(*TOO_MANY)
            return refusal

        request.scope[REWORD] = reword
        try:
            self._check_source(request)
            self._check_key(request)
        except Refusal:
            await send({"type": "websocket.close", "code": 1008})  # the handshake fails with a 403
        else:
            await self._app(request.scope, receive, send)

    def _check_source(self, request: HTTPConnection) -> None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self._answers_to(_name(host)):
            said = f"Hayloft does not answer to {quoted(host)}; use its IP address, or --allow-host"
            raise Refusal("bad_host", said, 403)
        if origin is not None and origin.lower() not in (f"http://{host.lower()}", f"https://{host.lower()}"):
            raise Refusal("bad_origin", f"a page from {quoted(origin)} may not use this server", 403)

    def _answers_to(self, name: str) -> bool:
        if name in self._names or name.endswith(".local"):
            return True
        try:
            ipaddress.ip_address(name)
        except ValueError:
            return False
        return True

    def _check_key(self, request: HTTPConnection) -> None:
        if _in_house(request) and not has_key(request):
            code = "bad_key" if request.headers.get(HEADER) else "no_key"
            raise Refusal(code, "this needs the house key, which `hayloft key` prints", 401)

    def _check_guessing(self, request: Request, address: str) -> None:
        if not self._misses.spent(address):
            return
        table = _WITH_CODE.match(request.scope["path"])
        if not (table or _in_house(request)) or has_key(request):
            return
        if not (table and (has_pass(request, tidy(table[1])) or self._has_token(request, table[1]))):
            raise Refusal(*TOO_MANY, 429)

    def _has_token(self, request: Request, code: str) -> bool:
        try:
            return saved_games.knows(self._registry.database, tidy(code), bearer(request))
        except HayloftError:
            return False


def _in_house(request: HTTPConnection) -> bool:
    return f"{request.scope['path']}/".startswith("/api/house/")
