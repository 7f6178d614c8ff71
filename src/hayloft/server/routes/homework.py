"""The routes of homework: the teacher's, and the two that a child's device asks of its own host."""

from msgspec import Struct, structs
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom.homework import at_home, setting
from hayloft.server.http import answer, json_body, registry_of, slow_answer
from hayloft.server.invitations import qr_rows


class Handed(Struct):
    result: str


async def set_homework(request: Request) -> Response:
    registry, asked = registry_of(request), await json_body(request, setting.NewHomework)
    batch = setting.set_homework(registry.database, asked, registry.rng, registry.clock.date())
    return answer({"links": {slip.pupil.id: slip.link for slip in batch.slips}, **structs.asdict(batch)}, 201)


async def latest(request: Request) -> Response:
    return answer(setting.latest(registry_of(request).database))


async def with_codes(request: Request) -> Response:
    batch = setting.load(registry_of(request).database, request.path_params["id"])
    return await slow_answer(
        request, lambda: {**structs.asdict(batch), "qr": [qr_rows(slip.link) for slip in batch.slips]}
    )


async def hand_in(request: Request) -> Response:
    registry, text = registry_of(request), (await json_body(request, Handed)).result
    return answer(setting.hand_in(registry.database, text, registry.clock.date()))


async def open_link(request: Request) -> Response:
    return answer(at_home.open_link((await json_body(request, at_home.Link)).link))


async def hand_back(request: Request) -> Response:
    result = at_home.result_of(await json_body(request, at_home.Done))
    return await slow_answer(request, lambda: at_home.HandBack(result, qr_rows(result)))


ROUTES: list[BaseRoute] = [
    Route("/api/house/homework", latest),
    Route("/api/house/homework", set_homework, methods=["POST"]),
    Route("/api/house/homework/results", hand_in, methods=["POST"]),
    Route("/api/house/homework/{id}", with_codes),
    Route("/api/homework/open", open_link, methods=["POST"]),
    Route("/api/homework/result", hand_back, methods=["POST"]),
]
