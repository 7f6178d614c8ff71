"""The route for decks to print."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import printing
from hayloft.protocol.refusal import Refusal
from hayloft.server.http import answer, registry_of


async def deck(request: Request) -> Response:
    registry = registry_of(request)
    try:
        asked = msgspec.convert(dict(request.query_params), printing.DeckQuery, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("bad_request", f"the query cannot be used: {error}") from error
    return answer(printing.paper_game(registry.database, asked, registry.rng))


ROUTES: list[BaseRoute] = [Route("/api/house/deck", deck)]
