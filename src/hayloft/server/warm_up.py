"""The route that deals the words for a warm-up on the pot."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hayloft.server import wire
from hayloft.server.web import answer, hall_of, json_body
from hayloft.words.names import sure_count
from hayloft.words.pantry import draw_foods

COUNTS = (2, 1, 3, 2, 4)
"""They grow, but not in a row that a child could follow without listening."""


async def warm_up(request: Request) -> Response:
    asked = await json_body(request, wire.WarmUpRequest)
    words = draw_foods(asked.language, COUNTS, hall_of(request).rng)
    return answer(wire.WarmUp(words, [sure_count(name, asked.language) for name in asked.names]))


ROUTE = Route("/api/warm-up", warm_up, methods=["POST"])
