"""The grown-ups' routes for the class list."""

import secrets
from collections import Counter

from msgspec import Struct
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.engine.errors import quoted
from hayloft.server import limits, wire
from hayloft.server.class_list import Layout, read_class, tidy, too_many
from hayloft.server.refusal import Refusal
from hayloft.server.roster import pupil, pupils
from hayloft.server.web import answer, hall_of, json_body


class Pasted(Struct):
    text: str
    layout: Layout | None = None


class Newcomers(Struct):
    names: list[wire.Name]


class Change(Struct):
    name: wire.Name | None = None
    animal: wire.Animal | None = None


async def show(request: Request) -> Response:
    return answer({"children": pupils(hall_of(request).store)})


async def preview(request: Request) -> Response:
    """Saves nothing."""
    pasted = await json_body(request, Pasted)
    known = [each.name for each in pupils(hall_of(request).store)]
    return answer(await run_in_threadpool(read_class, pasted.text, known, pasted.layout))


async def add(request: Request) -> Response:
    """A name that the class has is passed over. Each newcomer gets one of the least used animals."""
    hall, names = hall_of(request), (await json_body(request, Newcomers)).names
    old = pupils(hall.store)
    taken, uses = {each.name.casefold() for each in old}, Counter(each.animal for each in old)
    writes = []
    for name in map(_checked, names):
        if name.casefold() not in taken:
            taken.add(name.casefold())
            animal = min(wire.ANIMALS, key=uses.__getitem__)
            uses[animal] += 1
            row = (secrets.token_hex(12), name, animal, hall.clock.date())
            writes.append(("INSERT INTO children VALUES (?, ?, ?, ?)", row))
    if len(old) + len(writes) > limits.PUPILS:
        raise too_many()
    hall.store.commit(writes)
    return answer({"children": pupils(hall.store)}, 201)


async def change(request: Request) -> Response:
    store, asked = hall_of(request).store, await json_body(request, Change)
    own = pupil(store, request.path_params["id"])
    name = own.name if asked.name is None else _checked(asked.name)
    if any(each.name.casefold() == name.casefold() and each.id != own.id for each in pupils(store)):
        raise Refusal("name_taken", f"the class already has {quoted(name)}; add an initial", 409)
    row = (name, asked.animal or own.animal, own.id)
    store.commit([("UPDATE children SET name = ?, animal = ? WHERE id = ?", row)])
    return answer({"children": pupils(store)})


def _checked(name: str) -> str:
    if not tidy(name):
        raise Refusal("no_name", "a child needs a name")
    return tidy(name)


ROUTES: list[BaseRoute] = [
    Route("/api/house/class", show),
    Route("/api/house/class", add, methods=["POST"]),
    Route("/api/house/class/preview", preview, methods=["POST"]),
    Route("/api/house/class/{id}", change, methods=["PATCH"]),
]
