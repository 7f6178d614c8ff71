"""The grown-ups' routes for backups."""

from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import backups
from hayloft.protocol import limits
from hayloft.server.http import answer, read_body, registry_of


async def backup(request: Request) -> Response:
    made = await backups.make(registry_of(request))
    headers, after = {"cache-control": "no-store"}, BackgroundTask(made.discard)
    return FileResponse(made.file, 200, headers, "application/vnd.sqlite3", after, made.name)


async def restore(request: Request) -> Response:
    kept = await backups.restore(
        registry_of(request),
        lambda take: read_body(request, take, limits.BACKUP_BYTES, limits.UPLOAD_SECONDS),
    )
    return answer({"kept": str(kept)})


ROUTES: list[BaseRoute] = [
    Route("/api/house/backup", backup),
    Route("/api/house/restore", restore, methods=["POST"]),
]
