"""The route that deals the words for a warm-up on the pot."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import warm_up
from hayloft.server.http import answer, json_body, registry_of


async def deal(request: Request) -> Response:
    return answer(warm_up.deal(await json_body(request, warm_up.WarmUpRequest), registry_of(request).rng))


ROUTES: list[BaseRoute] = [Route("/api/warm-up", deal, methods=["POST"])]
