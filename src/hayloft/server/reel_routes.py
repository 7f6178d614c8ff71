"""The routes that show moves without a table."""

from importlib import import_module
from random import Random
from typing import Annotated, Any

from msgspec import Meta, Struct, field
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.engine.demonstration import Demonstration
from hayloft.games import module_name
from hayloft.server import replay, wire
from hayloft.server.reel import Reel, make_reel
from hayloft.server.sheet import draw_up
from hayloft.server.web import answer, hall_of, json_body

MOST_MOVES = 2000
DEMONSTRATION_BEAT_MS = 400


class ViewsRequest(wire.NewTable):
    moves: Annotated[list[wire.Short], Meta(max_length=MOST_MOVES)] = field(default_factory=list)
    playable: bool = False
    roll: bool = False


class DemonstrationRequest(Struct):
    game: wire.Short
    options: dict[str, Any] = field(default_factory=dict)
    """Those of the game to come. A demonstration heeds the ones that change what there is to learn."""
    language: wire.Short = "en"


def demonstrate(asked: DemonstrationRequest, pace: float = 1) -> Reel:
    module = import_module(f"hayloft.games.{module_name(asked.game)}.demo")
    script: Demonstration = module.demonstration(asked.options)
    seats = [wire.SeatRequest(name="")] * script.players
    settings = wire.Settings(language=asked.language, beat_ms=DEMONSTRATION_BEAT_MS)
    sheet = draw_up(wire.NewTable(asked.game, seats, dict(script.options), settings), "", Random(0))
    return make_reel(sheet, script.unseen + script.moves, pace, unseen=len(script.unseen), playable=True)


async def views(request: Request) -> Response:
    asked, hall = await json_body(request, ViewsRequest), hall_of(request)
    dice = hall.rng if asked.roll else None
    sheet = draw_up(asked, "", hall.rng)
    return answer(make_reel(sheet, asked.moves, hall.pace, playable=asked.playable, dice=dice))


async def demonstration(request: Request) -> Response:
    return answer(demonstrate(await json_body(request, DemonstrationRequest), hall_of(request).pace))


ROUTES: list[BaseRoute] = [
    Route("/api/views", views, methods=["POST"]),
    Route("/api/demonstration", demonstration, methods=["POST"]),
    *replay.ROUTES,
]
