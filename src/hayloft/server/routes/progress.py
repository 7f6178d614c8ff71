"""The grown-ups' routes for reports and exports."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import drafts
from hayloft.classroom.progress import reports
from hayloft.classroom.progress.export_words import LANGUAGES
from hayloft.engine.errors import quoted
from hayloft.protocol.refusal import Refusal
from hayloft.server.downloads import Download
from hayloft.server.http import answer, registry_of


async def everyone(request: Request) -> Response:
    return await registry_of(request).read_aside(lambda path: answer({"children": reports.of_class(path)}))


async def one(request: Request) -> Response:
    child = request.path_params["child"]
    return await registry_of(request).read_aside(lambda path: answer(reports.of_child(path, child)))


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
]
