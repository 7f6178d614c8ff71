"""Reading requests and writing answers."""

import asyncio
import re
from collections.abc import Callable
from itertools import accumulate
from typing import Any, TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from hayloft.server import limits
from hayloft.server.hall import Hall
from hayloft.server.refusal import Refusal

REFUSED = "hayloft.refused"
"""Where a request's scope holds the code that it was refused with."""

_ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]|\\.)*"|[^][{}"]+')

Body = TypeVar("Body")


def hall_of(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


def answer(value: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, {"cache-control": "no-store"}, "application/json")


async def refused(request: Request, error: Exception) -> Response:
    refusal = error if isinstance(error, Refusal) else Refusal("bad_request", str(error))
    request.scope[REFUSED] = refusal.code
    said = str(refusal).encode(errors="replace").decode()
    return answer({"code": refusal.code, "message": said}, refusal.status)


async def unrouted(request: Request, error: Exception) -> Response:
    """The router's own refusals, in the same form as ours."""
    assert isinstance(error, HTTPException)
    code = "bad_method" if error.status_code == 405 else "not_found"
    response = await refused(request, Refusal(code, error.detail.lower(), error.status_code))
    response.headers.update(error.headers or {})
    return response


async def raw_body(
    request: Request, most: int = limits.BODY_BYTES, seconds: float = limits.BODY_SECONDS
) -> bytes:
    chunks: list[bytes] = []
    await read_body(request, chunks.append, most, seconds)
    return b"".join(chunks)


async def read_body(request: Request, take: Callable[[bytes], object], most: int, seconds: float) -> None:
    """Hands the body to `take` piece by piece."""
    size = 0
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.stream():
                size += len(chunk)
                if size > most:
                    raise Refusal("too_large", f"a request may hold at most {most:,} bytes", 413)
                take(chunk)
    except TimeoutError as error:
        raise Refusal("too_slow", f"a request must arrive within {seconds} seconds", 408) from error
    except ClientDisconnect as error:
        raise Refusal("bad_request", "the request broke off") from error


async def json_body(request: Request, kind: type[Body], most: int = limits.BODY_BYTES) -> Body:
    body = await raw_body(request, most)
    try:
        value = msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("bad_request", f"the body cannot be used: {str(error)[:200]}") from error
    steps = (1 if bracket in b"[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub(b"", body))
    if max(accumulate(steps), default=0) > limits.NESTING:
        raise Refusal("too_deep", f"a body may be nested at most {limits.NESTING} deep")
    return value


def bearer(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal("no_token", "send the token in an Authorization: Bearer header", 401)
    return token.strip()
