"""Reading requests and writing answers."""

from typing import Any, TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from hayloft.engine.errors import HayloftError
from hayloft.server.hall import Hall
from hayloft.server.refusal import Refusal

BODY_BYTES = 64 * 1024

Body = TypeVar("Body")


def hall_of(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


def answer(value: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, {"cache-control": "no-store"}, "application/json")


async def refused(request: Request, error: Exception) -> Response:
    assert isinstance(error, HayloftError)
    refusal = error if isinstance(error, Refusal) else Refusal("bad_request", str(error))
    return answer({"code": refusal.code, "message": str(refusal)}, refusal.status)


async def raw_body(request: Request, most: int = BODY_BYTES) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise Refusal("too_large", f"a request may hold at most {most:,} bytes", 413)
    except ClientDisconnect as error:
        raise Refusal("bad_request", "the request broke off") from error
    return bytes(body)


async def json_body(request: Request, kind: type[Body], most: int = BODY_BYTES) -> Body:
    body = await raw_body(request, most)
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("bad_request", f"the body cannot be used: {str(error)[:200]}") from error


def bearer(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal("no_token", "send the token in an Authorization: Bearer header", 401)
    return token.strip()
