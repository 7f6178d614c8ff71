"""The grown-ups' routes for circle time."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import circle
from hayloft.server.http import answer, json_body, registry_of


async def open_game(request: Request) -> Response:
    return answer(
        await circle.open_game(registry_of(request), await json_body(request, circle.NewCircle)), 201
    )


async def start_clapping(request: Request) -> Response:
    registry, asked = registry_of(request), await json_body(request, circle.NewClapping)
    return answer(circle.start_clapping(registry.database, asked, registry.rng), 201)


async def mark(request: Request) -> Response:
    registry, given = registry_of(request), await json_body(request, circle.Mark)
    circle.mark(registry.database, **request.path_params, given=given, date=registry.clock.date())
    return answer(request.path_params)


async def unmark(request: Request) -> Response:
    circle.unmark(registry_of(request).database, **request.path_params)
    return answer(request.path_params)


ROUTES: list[BaseRoute] = [
    Route("/api/house/circle/games", open_game, methods=["POST"]),
    Route("/api/house/circle/claps", start_clapping, methods=["POST"]),
    Route("/api/house/circle/claps/{sitting}/{number:int}", mark, methods=["PUT"]),
    Route("/api/house/circle/claps/{sitting}/{number:int}", unmark, methods=["DELETE"]),
]
