"""The routes that make and look up tables."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from hayloft.classroom import pupils
from hayloft.protocol import messages
from hayloft.server.http import answer, bearer, json_body, registry_of
from hayloft.server.key import has_key
from hayloft.server.sockets import table_socket
from hayloft.tables import access, saved_games


async def create_table(request: Request) -> Response:
    registry, keyed = registry_of(request), has_key(request)
    asked = await json_body(request, messages.NewTable)
    pupils.vouch_for_seats(registry.database, asked, keyed)
    return answer(await access.open_table(registry, asked, keyed), 201)


async def table_record(request: Request) -> Response:
    registry = registry_of(request)
    return answer(await access.record(registry, registry.admit(request.path_params["code"], bearer(request))))


async def summaries(request: Request) -> Response:
    asked = await json_body(request, messages.SummaryRequest)
    return answer(saved_games.known_to(registry_of(request).database, asked.tables))


ROUTES: list[BaseRoute] = [
    Route("/api/tables", create_table, methods=["POST"]),
    Route("/api/tables/{code}/record", table_record),
    WebSocketRoute("/api/tables/{code}/socket", table_socket),
    Route("/api/summaries", summaries, methods=["POST"]),
]
