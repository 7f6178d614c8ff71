"""The grown-ups' routes for the class list."""

from typing import Annotated

from msgspec import Meta, Struct, ValidationError, convert
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import erasing, pupils
from hayloft.classroom.class_list import read_class, survey_class
from hayloft.classroom.class_list.names import Layout
from hayloft.protocol import messages
from hayloft.protocol.refusal import Refusal
from hayloft.server.http import answer, json_body, practices_of, raw_body, registry_of, slow_answer
from hayloft.words.reading import FILE_BYTES


class Pasted(Struct):
    text: str
    layout: Layout | None = None
    group: messages.Name = ""


class AboutFile(Struct):
    language: str = "en"
    layout: Layout | None = None
    column: Annotated[int, Meta(ge=1)] | None = None
    sheet: Annotated[int, Meta(ge=1)] | None = None
    group: messages.Name = ""


class Import(Struct):
    ids: list[messages.Short]


class Newcomers(Struct):
    names: list[messages.Name]
    group: messages.Name = ""


class Renaming(Struct):
    old: messages.Name
    new: messages.Name


async def show(request: Request) -> Response:
    return answer({"children": pupils.everyone(registry_of(request).database)})


async def preview(request: Request) -> Response:
    """Saves nothing."""
    pasted = await json_body(request, Pasted)
    known = [each.name for each in pupils.everyone(registry_of(request).database, pasted.group)]
    return await slow_answer(request, lambda: read_class(pasted.text, known, pasted.layout))


async def read(request: Request) -> Response:
    """The body is the file. Saves nothing."""
    data = await raw_body(request, FILE_BYTES)
    try:
        asked = convert(dict(request.query_params), AboutFile, strict=False)
    except ValidationError as error:
        raise Refusal("bad_request", f"the query cannot be used: {str(error)[:200]}") from error
    known = [each.name for each in pupils.everyone(registry_of(request).database, asked.group)]
    return await slow_answer(
        request, lambda: survey_class(data, known, asked.language, asked.layout, asked.column, asked.sheet)
    )


async def add(request: Request) -> Response:
    registry, asked = registry_of(request), await json_body(request, Newcomers)
    added = pupils.add(registry.database, asked.names, registry.clock.date(), asked.group)
    return answer(pupils.ClassChange(pupils.everyone(registry.database), added), 201)


async def undo(request: Request) -> Response:
    """Erases the children of an import, except those who have played since."""
    registry, ids = registry_of(request), (await json_body(request, Import)).ids
    gone = pupils.newcomers(registry.database, ids)
    if gone:
        await erasing.erase(registry, gone)
    for child in gone:
        practices_of(request).end_for(child)
    return answer(pupils.ClassChange(pupils.everyone(registry.database), gone))


async def change(request: Request) -> Response:
    database, asked = registry_of(request).database, await json_body(request, pupils.Change)
    pupils.change(database, request.path_params["id"], asked)
    return answer({"children": pupils.everyone(database)})


async def rename(request: Request) -> Response:
    database, asked = registry_of(request).database, await json_body(request, Renaming)
    pupils.rename_group(database, asked.old, asked.new)
    return answer({"children": pupils.everyone(database)})


ROUTES: list[BaseRoute] = [
    Route("/api/house/class", show),
    Route("/api/house/class", add, methods=["POST"]),
    Route("/api/house/class/preview", preview, methods=["POST"]),
    Route("/api/house/class/read", read, methods=["POST"]),
    Route("/api/house/class/undo", undo, methods=["POST"]),
    Route("/api/house/class/rename", rename, methods=["POST"]),
    Route("/api/house/class/{id}", change, methods=["PATCH"]),
]
