"""The routes for things to print."""

from typing import TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import printing
from hayloft.protocol.refusal import Refusal
from hayloft.server.http import answer, registry_of

Query = TypeVar("Query")


def _query(request: Request, kind: type[Query]) -> Query:
    try:
        return msgspec.convert(dict(request.query_params), kind, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("bad_request", f"the query cannot be used: {error}") from error


async def deck(request: Request) -> Response:
    registry = registry_of(request)
    return answer(printing.paper_game(registry.database, _query(request, printing.DeckQuery), registry.rng))


async def printout(request: Request) -> Response:
    return answer(printing.printout(registry_of(request).database, _query(request, printing.PrintoutQuery)))


ROUTES: list[BaseRoute] = [Route("/api/house/deck", deck), Route("/api/house/printout", printout)]
