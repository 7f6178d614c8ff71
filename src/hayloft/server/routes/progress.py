"""The grown-ups' routes for reports and exports."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import drafts
from hayloft.classroom.progress import goals, reports
from hayloft.classroom.progress.export_words import LANGUAGES
from hayloft.engine.errors import quoted
from hayloft.protocol.refusal import Refusal
from hayloft.server.downloads import Download
from hayloft.server.http import answer, json_body, registry_of


async def everyone(request: Request) -> Response:
    return await registry_of(request).read_aside(lambda path: answer({"children": reports.of_class(path)}))


async def one(request: Request) -> Response:
    child = request.path_params["child"]
    return await registry_of(request).read_aside(lambda path: answer(reports.of_child(path, child)))


async def show_goals(request: Request, status: int = 200) -> Response:
    child = request.path_params["child"]
    return await registry_of(request).read_aside(lambda path: answer(goals.of_child(path, child), status))


async def _add(request: Request, content: goals.Goal | goals.NewNote) -> Response:
    registry = registry_of(request)
    goals.add(registry.database, request.path_params["child"], content, registry.clock.date())
    return await show_goals(request, 201)


async def add_goal(request: Request) -> Response:
    return await _add(request, await json_body(request, goals.Goal))


async def add_note(request: Request) -> Response:
    return await _add(request, await json_body(request, goals.NewNote))


async def remove(request: Request) -> Response:
    goals.remove(registry_of(request).database, **request.path_params)
    return await show_goals(request)


async def exported(request: Request) -> Response:
    kind, language = request.path_params["kind"], request.query_params.get("language", "en")
    if kind not in reports.FORMATS:
        raise Refusal("bad_request", f"the formats are csv and xlsx, not {quoted(kind)}")
    if language not in LANGUAGES:
        raise Refusal("bad_request", f"the languages are {', '.join(LANGUAGES)}, not {quoted(language)}")
    child = request.query_params.get("child")
    draft = await drafts.make(
        registry_of(request), lambda path, file: reports.write_export(path, file, kind, child, language)
    )
    return Download(draft, f"progress.{kind}", reports.FORMATS[kind][1])


ROUTES: list[BaseRoute] = [
    Route("/api/house/progress", everyone),
    Route("/api/house/progress.{kind}", exported),
    Route("/api/house/progress/{child}", one),
    Route("/api/house/progress/{child}/goals", show_goals),
    Route("/api/house/progress/{child}/goals", add_goal, methods=["POST"]),
    Route("/api/house/progress/{child}/notes", add_note, methods=["POST"]),
    Route("/api/house/progress/{child}/goals/{item}", remove, methods=["DELETE"]),
    Route("/api/house/progress/{child}/notes/{item}", remove, methods=["DELETE"]),
]
