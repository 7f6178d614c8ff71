"""The grown-ups' routes for the trash."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import trash
from hayloft.server.http import answer, practices_of, registry_of


async def _look(request: Request) -> trash.Trash:
    registry, in_use = registry_of(request), practices_of(request).media()
    return await registry.read_aside(lambda path: trash.look(path, registry.clock.date(), in_use))


async def show(request: Request) -> Response:
    return answer(await _look(request))


async def empty(request: Request) -> Response:
    await trash.empty(registry_of(request), practices_of(request).media())
    left = await _look(request)
    return answer(left, 202 if left.wiping else 200)


ROUTES: list[BaseRoute] = [
    Route("/api/house/trash", show),
    Route("/api/house/trash", empty, methods=["DELETE"]),
]
