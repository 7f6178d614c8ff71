"""The grown-ups' routes for reports, exports and erasing."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.engine.errors import quoted
from hayloft.server.progress import erasing, export, figures
from hayloft.server.progress.export_words import LANGUAGES
from hayloft.server.progress.reading import History, histories
from hayloft.server.refusal import Refusal
from hayloft.server.web import answer, hall_of

FORMATS = {
    "csv": (export.as_csv, "text/csv; charset=utf-8"),
    "xlsx": (export.as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


def _no_child(child: str) -> Refusal:
    return Refusal("no_child", f"there is no child {quoted(child)}", 404)


async def _read(request: Request, child: str | None) -> list[History]:
    hall = hall_of(request)
    await hall.journal.all_saved()
    found = await asyncio.to_thread(histories, hall.store.path, child)
    if child is not None and not found:
        raise _no_child(child)
    return found


async def everyone(request: Request) -> Response:
    found = await _read(request, None)
    return await asyncio.to_thread(lambda: answer({"children": list(map(figures.glance, found))}))


async def one(request: Request) -> Response:
    (history,) = await _read(request, request.path_params["child"])
    return answer(await asyncio.to_thread(figures.report, history))


async def exported(request: Request) -> Response:
    kind, language = request.path_params["kind"], request.query_params.get("language", "en")
    if kind not in FORMATS:
        raise Refusal("bad_request", f"the formats are csv and xlsx, not {quoted(kind)}")
    if language not in LANGUAGES:
        raise Refusal("bad_request", f"the languages are {', '.join(LANGUAGES)}, not {quoted(language)}")
    write, media_type = FORMATS[kind]
    content = await asyncio.to_thread(
        write, await _read(request, request.query_params.get("child")), language
    )
    headers = {"cache-control": "no-store", "content-disposition": f'attachment; filename="progress.{kind}"'}
    return Response(content, 200, headers, media_type)


async def erase(request: Request) -> Response:
    child = request.path_params["child"]
    if not await erasing.erase(hall_of(request), child):
        raise _no_child(child)
    erasing.end_practices(request.app.state.practices, child)
    return answer({"id": child})


ROUTES: list[BaseRoute] = [
    Route("/api/house/progress", everyone),
    Route("/api/house/progress.{kind}", exported),
    Route("/api/house/progress/{child}", one),
    Route("/api/house/children/{child}", erase, methods=["DELETE"]),
]
