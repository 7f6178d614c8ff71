"""The grown-ups' routes for backups."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import backups
from hayloft.protocol import limits
from hayloft.server.downloads import Download
from hayloft.server.http import answer, read_body, registry_of
from hayloft.server.waiting import TRANSFERS


async def backup(request: Request) -> Response:
    return Download(*await backups.make(registry_of(request)), "application/vnd.sqlite3")


async def restore(request: Request) -> Response:
    kept = await backups.restore(
        registry_of(request),
        lambda take: read_body(request, take, limits.BACKUP_BYTES, None),
    )
    return answer({"kept": str(kept)})


async def safety_copies(request: Request) -> Response:
    return answer({"copies": backups.safety_copies(registry_of(request))})


async def restore_copy(request: Request) -> Response:
    kept = await backups.restore_safety_copy(registry_of(request), request.path_params["name"])
    return answer({"kept": str(kept)})


async def delete_copy(request: Request) -> Response:
    backups.delete_safety_copy(registry_of(request), request.path_params["name"])
    return await safety_copies(request)


async def transfer(request: Request) -> Response:
    """`received` is null if no request of that name is being worked on."""
    return answer({"received": request.app.state.transfers.get(request.path_params["name"])})


ROUTES: list[BaseRoute] = [
    Route("/api/house/backup", backup),
    Route("/api/house/restore", restore, methods=["POST"]),
    Route(TRANSFERS + "{name}", transfer),
    Route("/api/house/safety-copies", safety_copies),
    Route("/api/house/safety-copies/{name}", delete_copy, methods=["DELETE"]),
    Route("/api/house/safety-copies/{name}/restore", restore_copy, methods=["POST"]),
]
