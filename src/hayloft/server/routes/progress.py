"""The grown-ups' routes for reports, exports and erasing."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import erasing
from hayloft.classroom.progress import export, figures
from hayloft.classroom.progress.export_words import LANGUAGES
from hayloft.classroom.progress.history import History, histories
from hayloft.engine.errors import quoted
from hayloft.protocol.refusal import Refusal
from hayloft.server.http import answer, practices_of, registry_of, slow_answer

FORMATS = {
    "csv": (export.as_csv, "text/csv; charset=utf-8"),
    "xlsx": (export.as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


def _no_child(child: str) -> Refusal:
    return Refusal("no_child", f"there is no child {quoted(child)}", 404)


async def _read(request: Request, child: str | None) -> list[History]:
    found = await registry_of(request).read_aside(lambda path: histories(path, child))
    if child is not None and not found:
        raise _no_child(child)
    return found


async def everyone(request: Request) -> Response:
    found = await _read(request, None)
    return await slow_answer(request, lambda: {"children": list(map(figures.glance, found))})


async def one(request: Request) -> Response:
    (history,) = await _read(request, request.path_params["child"])
    return await slow_answer(request, lambda: figures.report(history))


async def exported(request: Request) -> Response:
    kind, language = request.path_params["kind"], request.query_params.get("language", "en")
    if kind not in FORMATS:
        raise Refusal("bad_request", f"the formats are csv and xlsx, not {quoted(kind)}")
    if language not in LANGUAGES:
        raise Refusal("bad_request", f"the languages are {', '.join(LANGUAGES)}, not {quoted(language)}")
    write, media_type = FORMATS[kind]
    content = await registry_of(request).clock.wait_for(
        write, await _read(request, request.query_params.get("child")), language
    )
    headers = {"cache-control": "no-store", "content-disposition": f'attachment; filename="progress.{kind}"'}
    return Response(content, 200, headers, media_type)


async def erase(request: Request) -> Response:
    child = request.path_params["child"]
    if not await erasing.erase(registry_of(request), child):
        raise _no_child(child)
    practices_of(request).end_for(child)
    return answer({"id": child})


ROUTES: list[BaseRoute] = [
    Route("/api/house/progress", everyone),
    Route("/api/house/progress.{kind}", exported),
    Route("/api/house/progress/{child}", one),
    Route("/api/house/children/{child}", erase, methods=["DELETE"]),
]
