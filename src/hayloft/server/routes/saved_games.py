"""The grown-ups' routes for saved games."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.protocol import messages
from hayloft.protocol.refusal import Refusal
from hayloft.server.http import answer, json_body, registry_of
from hayloft.server.invitations import invitation_to_table
from hayloft.tables import access, saved_games
from hayloft.tables.registry import tidy


class TakeOver(Struct):
    token: messages.Short = ""
    """The token that the device already has for this table. It keeps its seats."""


async def check(request: Request) -> Response:
    return answer({"open": True})


async def games(request: Request) -> Response:
    asked = request.query_params.get("page", "0")
    if not (asked.isdecimal() and len(asked) < 9):
        raise Refusal("bad_request", "the page must be a whole number, from 0")
    return answer(saved_games.page(registry_of(request).database, int(asked)))


async def record(request: Request) -> Response:
    registry = registry_of(request)
    return answer(await access.record(registry, registry.find(request.path_params["code"])))


async def invitation(request: Request) -> Response:
    table = registry_of(request).find(request.path_params["code"])
    return answer(invitation_to_table(request, table.code))


async def take_over(request: Request) -> Response:
    token = (await json_body(request, TakeOver)).token
    return answer(await access.take_over(registry_of(request), request.path_params["code"], token))


async def delete(request: Request) -> Response:
    code, keep = tidy(request.path_params["code"]), request.query_params.get("keep")
    if keep not in (None, "results"):
        raise Refusal("bad_request", 'all that can be kept of a game is its "results"')
    saved_games.delete(registry_of(request), code, keep_results=keep is not None)
    return answer({"code": code})


ROUTES: list[BaseRoute] = [
    Route("/api/house/key", check),
    Route("/api/house/games", games),
    Route("/api/house/games/{code}", delete, methods=["DELETE"]),
    Route("/api/house/games/{code}/record", record),
    Route("/api/house/games/{code}/invitation", invitation),
    Route("/api/house/games/{code}/host", take_over, methods=["POST"]),
]
