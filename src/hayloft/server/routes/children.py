"""The grown-ups' routes for erasing and merging children."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import erasing
from hayloft.classroom.progress.history import no_child
from hayloft.server.http import answer, practices_of, registry_of


async def erase(request: Request) -> Response:
    child = request.path_params["child"]
    if not await erasing.erase(registry_of(request), child):
        raise no_child(child)
    practices_of(request).end_for(child)
    return answer({"id": child})


ROUTES: list[BaseRoute] = [
    Route("/api/house/children/{child}", erase, methods=["DELETE"]),
]
