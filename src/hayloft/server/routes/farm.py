"""The routes of a child's path and farm."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom.farm import visits
from hayloft.server.http import answer, bearer, json_body, registry_of
from hayloft.server.key import has_key


async def farmers(request: Request) -> Response:
    asked = await json_body(request, visits.FarmsRequest)
    return answer(visits.farmers(registry_of(request).database, asked.children, has_key(request)))


async def show(request: Request) -> Response:
    visit = await json_body(request, visits.Visit)
    return answer(visits.show(registry_of(request).database, visit, has_key(request)))


async def take_turn(request: Request) -> Response:
    visit = await json_body(request, visits.Visit)
    return answer(await visits.take_turn(registry_of(request), visit, has_key(request)), 201)


async def judge(request: Request) -> Response:
    registry, given = registry_of(request), await json_body(request, visits.PathAnswer)
    return answer(visits.judge(registry.database, given, has_key(request), registry.clock.date()))


async def gains(request: Request) -> Response:
    registry, token = registry_of(request), bearer(request)
    table = registry.admit(request.path_params["code"], token)
    language = request.query_params.get("language", "en")
    return answer(visits.gains(registry.database, table, token, language, has_key(request)))


ROUTES: list[BaseRoute] = [
    Route("/api/farmers", farmers, methods=["POST"]),
    Route("/api/farm", show, methods=["POST"]),
    Route("/api/farm/turns", take_turn, methods=["POST"]),
    Route("/api/farm/answers", judge, methods=["POST"]),
    Route("/api/tables/{code}/gains", gains),
]
