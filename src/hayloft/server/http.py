"""Reading requests and writing answers."""

import asyncio
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from hayloft.classroom.open_practices import Practices
from hayloft.protocol import limits
from hayloft.protocol.refusal import Refusal
from hayloft.tables.registry import Registry

REFUSED = "hayloft.refused"
"""Where a request's scope holds the code that it was refused with."""

Body = TypeVar("Body")


def registry_of(request: Request) -> Registry:
    registry: Registry = request.app.state.registry
    return registry


def practices_of(request: Request) -> Practices:
    practices: Practices = request.app.state.practices
    return practices


def answer(value: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, {"cache-control": "no-store"}, "application/json")


async def slow_answer(request: Request, work: Callable[[], Any]) -> Response:
    """Does `work` aside, and writes its result there too."""
    return await registry_of(request).clock.wait_for(lambda: answer(work()))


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
    request: Request, most: int = limits.BODY_BYTES, seconds: float | None = limits.BODY_SECONDS
) -> bytes:
    chunks: list[bytes] = []
    await read_body(request, chunks.append, most, seconds)
    return b"".join(chunks)


async def read_body(
    request: Request, take: Callable[[bytes], object], most: int, seconds: float | None
) -> None:
    """Hands the body to `take` piece by piece. With no `seconds`, it only has to keep coming."""
    size = 0
    try:
        async with asyncio.timeout(limits.STALL_SECONDS if seconds is None else seconds) as limit:
            async for chunk in request.stream():
                size += len(chunk)
                if size > most:
                    raise Refusal("too_large", f"a request may hold at most {most:,} bytes", 413)
                take(chunk)
                if seconds is None:
                    limit.reschedule(asyncio.get_running_loop().time() + limits.STALL_SECONDS)
    except TimeoutError as error:
        if seconds is None:
            raise Refusal("too_slow", f"nothing arrived for {limits.STALL_SECONDS} seconds", 408) from error
        raise Refusal("too_slow", f"a request must arrive within {seconds} seconds", 408) from error
    except ClientDisconnect as error:
        raise Refusal("bad_request", "the request broke off") from error


async def json_body(request: Request, kind: type[Body], most: int = limits.BODY_BYTES) -> Body:
    body = await raw_body(request, most)
    try:
        value = msgspec.json.decode(body, type=kind)
        level = [msgspec.json.decode(body)]
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("bad_request", f"the body cannot be used: {str(error)[:200]}") from error
    for _ in range(limits.NESTING):
        level = [inner for each in level for inner in _inside(each)]
    if any(isinstance(each, list | dict) for each in level):
        raise Refusal("too_deep", f"a body may be nested at most {limits.NESTING} deep")
    return value


def _inside(value: object) -> Iterable[object]:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def bearer(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal("no_token", "send the token in an Authorization: Bearer header", 401)
    return token.strip()
