"""The grown-ups' routes for backups."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import backups
from hayloft.protocol import limits
from hayloft.server.downloads import Download
from hayloft.server.http import answer, read_body, registry_of


async def backup(request: Request) -> Response:
    return Download(*await backups.make(registry_of(request)), "application/vnd.sqlite3")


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
