"""The grown-ups' routes for the class list."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import pupils
from hayloft.classroom.class_list import Layout, read_class
from hayloft.protocol import messages
from hayloft.server.http import answer, json_body, registry_of, slow_answer


class Pasted(Struct):
    text: str
    layout: Layout | None = None


class Newcomers(Struct):
    names: list[messages.Name]


class Change(Struct):
    name: messages.Name | None = None
    animal: messages.Animal | None = None


async def show(request: Request) -> Response:
    return answer({"children": pupils.everyone(registry_of(request).database)})


async def preview(request: Request) -> Response:
    """Saves nothing."""
    pasted = await json_body(request, Pasted)
    known = [each.name for each in pupils.everyone(registry_of(request).database)]
    return await slow_answer(request, lambda: read_class(pasted.text, known, pasted.layout))


async def add(request: Request) -> Response:
    registry, names = registry_of(request), (await json_body(request, Newcomers)).names
    pupils.add(registry.database, names, registry.clock.date())
    return answer({"children": pupils.everyone(registry.database)}, 201)


async def change(request: Request) -> Response:
    database, asked = registry_of(request).database, await json_body(request, Change)
    pupils.change(database, request.path_params["id"], asked.name, asked.animal)
    return answer({"children": pupils.everyone(database)})


ROUTES: list[BaseRoute] = [
    Route("/api/house/class", show),
    Route("/api/house/class", add, methods=["POST"]),
    Route("/api/house/class/preview", preview, methods=["POST"]),
    Route("/api/house/class/{id}", change, methods=["PATCH"]),
]
