"""The routes that show moves without a table."""

from typing import Annotated

from msgspec import Meta, field
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.protocol import messages
from hayloft.server.http import answer, json_body, registry_of
from hayloft.tables.demonstrations import DemonstrationRequest, demonstrate
from hayloft.tables.playback import make_playback
from hayloft.tables.setup import new_setup

MOST_MOVES = 2000


class ViewsRequest(messages.NewTable):
    moves: Annotated[list[messages.Short], Meta(max_length=MOST_MOVES)] = field(default_factory=list)
    playable: bool = False
    roll: bool = False


async def views(request: Request) -> Response:
    asked, registry = await json_body(request, ViewsRequest), registry_of(request)
    dice = registry.rng if asked.roll else None
    setup = new_setup(asked, "", registry.rng)
    return answer(make_playback(setup, asked.moves, registry.pace, playable=asked.playable, dice=dice))


async def demonstration(request: Request) -> Response:
    return answer(demonstrate(await json_body(request, DemonstrationRequest), registry_of(request).pace))


ROUTES: list[BaseRoute] = [
    Route("/api/views", views, methods=["POST"]),
    Route("/api/demonstration", demonstration, methods=["POST"]),
]
