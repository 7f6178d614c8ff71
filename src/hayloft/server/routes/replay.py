"""The routes that show a finished table or a record file, secrets and all."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.protocol import limits
from hayloft.protocol.refusal import Refusal
from hayloft.server.http import bearer, raw_body, registry_of, slow_answer
from hayloft.tables import replay
from hayloft.tables.table import Table


async def of_file(request: Request) -> Response:
    asked, language = request.query_params.get("game"), request.query_params.get("language", "en")
    if asked is not None and not (asked.isdecimal() and len(asked) < 9):
        raise Refusal("bad_request", "the game must be a whole number, from 1")
    state = request.app.state
    state.replays = getattr(state, "replays", 0) + 1
    try:
        if state.replays > limits.REPLAYS:
            raise Refusal("busy", f"{limits.REPLAYS} record files are being read already; try again", 429)
        data = await raw_body(request, limits.RECORD_FILE_BYTES, limits.RECORD_FILE_SECONDS)
        wanted = None if asked is None else int(asked)
        pace = registry_of(request).pace
        return await slow_answer(request, lambda: replay.of_file(data, wanted, language, pace))
    finally:
        state.replays -= 1


async def _show_table(request: Request, table: Table) -> Response:
    registry = registry_of(request)
    return await slow_answer(request, lambda: replay.of_table(table, registry.pace))


async def of_table(request: Request) -> Response:
    return await _show_table(
        request, registry_of(request).admit(request.path_params["code"], bearer(request))
    )


async def of_saved_game(request: Request) -> Response:
    return await _show_table(request, registry_of(request).find(request.path_params["code"]))


ROUTES: list[BaseRoute] = [
    Route("/api/replay", of_file, methods=["POST"]),
    Route("/api/tables/{code}/replay", of_table),
    Route("/api/house/games/{code}/replay", of_saved_game),
]
