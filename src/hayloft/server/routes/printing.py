"""The routes for things to print."""

from typing import TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import lists, printing
from hayloft.protocol.refusal import Refusal
from hayloft.server.http import answer, registry_of
from hayloft.tables.decks import LIST
from hayloft.words.library.ready import ready_list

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


async def ready_printout(request: Request) -> Response:
    """The library's words are no secret, so it needs no key."""
    asked = _query(request, printing.PrintoutQuery)
    if not ready_list(asked.deck.removeprefix(LIST)):
        raise lists.missing(asked.deck)
    return answer(printing.printout(registry_of(request).database, asked))


ROUTES: list[BaseRoute] = [
    Route("/api/house/deck", deck),
    Route("/api/house/printout", printout),
    Route("/api/library/printout", ready_printout),
]
