"""The routes that show a finished table or a record file, secrets and all."""

from collections.abc import Sequence

from msgspec import Struct
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.engine.errors import BadRecord
from hayloft.engine.moves import Move
from hayloft.engine.record import Played, replay_file, result
from hayloft.games import game_type
from hayloft.server import limits, wire
from hayloft.server.reel import Reel, make_reel
from hayloft.server.refusal import Refusal
from hayloft.server.sheet import Seat, Sheet
from hayloft.server.table import Table
from hayloft.server.web import answer, bearer, hall_of, raw_body
from hayloft.words.classic import classic_or_numbers


class Listed(Struct):
    game: str
    scores: list[int] | None


class Replay(Struct):
    reel: Reel
    games: list[Listed]
    """A file's games, unless one of them was asked for."""


def _show(sheet: Sheet, moves: Sequence[Move], pace: float, games: list[Listed]) -> Response:
    if len(moves) > limits.REPLAY_MOVES:
        said = f"the game has {len(moves):,} moves, and a replay may have {limits.REPLAY_MOVES:,}"
        raise Refusal("too_large", said, 413)
    return answer(Replay(make_reel(sheet, list(map(str, moves)), pace, revealing=True), games))


def _sheet_for(played: Played, language: str) -> Sheet:
    game = played.game
    deck = classic_or_numbers(language, game.options["tiles"]) if game.takes_deck else None
    seats = [Seat(animal, holder="") for animal in wire.ANIMALS[: game.players]]
    settings = wire.Settings(language=language)
    return Sheet(game.name, game.rules, dict(game.options), settings, deck, "", False, seats=seats)


def _show_file(data: bytes, wanted: int | None, language: str, pace: float) -> Response:
    games: list[Listed] = []
    first: list[Played] = []
    try:
        for number, played in enumerate(replay_file(data, game_type), 1):
            if number > limits.RECORD_FILE_GAMES:
                raise Refusal("too_large", f"a file may hold at most {limits.RECORD_FILE_GAMES:,} games", 413)
            if number == wanted:
                return _show(_sheet_for(played, language), played.moves, pace, [])
            end = result(played.game, played.state)
            games.append(Listed(played.game.name, end["scores"] if end else None))
            first = first or [played]
    except BadRecord as error:
        raise Refusal("bad_record", str(error)) from error
    if wanted is not None:
        raise Refusal("bad_request", f"there is no game {wanted}: the file's games are 1 to {len(games)}")
    return _show(_sheet_for(first[0], language), first[0].moves, pace, games)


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
        return await run_in_threadpool(_show_file, data, wanted, language, hall_of(request).pace)
    finally:
        state.replays -= 1


async def _show_table(request: Request, table: Table) -> Response:
    if table.sheet.stage != "over":
        raise Refusal("not_over", "a replay shows secrets, so it waits for the end of the game", 409)
    return await run_in_threadpool(_show, table.sheet, table.match.moves, hall_of(request).pace, [])


async def of_table(request: Request) -> Response:
    return await _show_table(request, hall_of(request).admit(request.path_params["code"], bearer(request)))


async def of_saved_game(request: Request) -> Response:
    return await _show_table(request, hall_of(request).find(request.path_params["code"]))


ROUTES: list[BaseRoute] = [
    Route("/api/replay", of_file, methods=["POST"]),
    Route("/api/tables/{code}/replay", of_table),
    Route("/api/house/games/{code}/replay", of_saved_game),
]
