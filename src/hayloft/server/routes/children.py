"""The grown-ups' routes for erasing and merging children."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import erasing, merging
from hayloft.classroom.progress.history import no_child
from hayloft.protocol import limits, messages
from hayloft.server.http import answer, json_body, practices_of, registry_of


class Erasure(Struct):
    children: Annotated[list[messages.ChildId], Meta(max_length=limits.PUPILS)] | Literal["everyone"]
    safety_copies: bool = False


class Merger(Struct):
    into: messages.ChildId


async def everyone(request: Request) -> Response:
    return await registry_of(request).read_aside(lambda path: answer({"children": merging.everyone(path)}))


def _ended(request: Request, erased: erasing.Erased) -> int:
    """Ends their practice, and gives the status to answer with."""
    for child in erased.children:
        practices_of(request).end_for(child)
    return 200 if erased.finished else 202


async def erase_one(request: Request) -> Response:
    child = request.path_params["child"]
    erased = await erasing.erase(registry_of(request), [child])
    if not erased.children:
        raise no_child(child)
    return answer({"id": child}, _ended(request, erased))


async def erase(request: Request) -> Response:
    registry, asked = registry_of(request), await json_body(request, Erasure)
    if asked.children == "everyone":
        erased = await erasing.erase_everyone(registry, asked.safety_copies)
    else:
        erased = await erasing.erase(registry, asked.children, asked.safety_copies)
    return answer(erased, _ended(request, erased))


async def merge(request: Request) -> Response:
    into = (await json_body(request, Merger)).into
    stays, other = merging.merge(registry_of(request).database, request.path_params["child"], into)
    practices_of(request).end_for(other)
    return answer({"id": stays})


ROUTES: list[BaseRoute] = [
    Route("/api/house/children", everyone),
    Route("/api/house/children/{child}", erase_one, methods=["DELETE"]),
    Route("/api/house/children/{child}/merge", merge, methods=["POST"]),
    Route("/api/house/erase", erase, methods=["POST"]),
]
