"""A finished table or a record file as views, secrets and all. Both are slow work."""

from collections.abc import Sequence

from msgspec import Struct

from hayloft.engine.errors import BadRecord
from hayloft.engine.moves import Move
from hayloft.engine.record import Played, replay_file, result
from hayloft.engine.word_game import WordGame
from hayloft.games import game_type
from hayloft.protocol import limits, messages
from hayloft.protocol.refusal import Refusal
from hayloft.tables.playback import Playback, make_playback
from hayloft.tables.setup import Seat, Setup
from hayloft.tables.table import Table
from hayloft.words.classic import classic_or_numbers


class Listed(Struct):
    game: str
    scores: list[int] | None


class Replay(Struct):
    reel: Playback
    games: list[Listed]
    """A file's games, unless one of them was asked for."""


def _show(setup: Setup, moves: Sequence[Move], pace: float, games: list[Listed]) -> Replay:
    if len(moves) > limits.REPLAY_MOVES:
        said = f"the game has {len(moves):,} moves, and a replay may have {limits.REPLAY_MOVES:,}"
        raise Refusal("too_large", said, 413)
    return Replay(make_playback(setup, list(map(str, moves)), pace, revealing=True), games)


def _setup_for(played: Played, language: str) -> Setup:
    game = played.game
    game.check_board()
    deck = classic_or_numbers(language, game.tiles) if isinstance(game, WordGame) else None
    seats = [Seat(animal, holder="") for animal in messages.ANIMALS[: game.players]]
    settings = messages.Settings(language=language)
    return Setup(game.name, game.rules, dict(game.options), settings, deck, "", False, seats=seats)


def of_file(data: bytes, wanted: int | None, language: str, pace: float) -> Replay:
    games: list[Listed] = []
    first: list[Played] = []
    try:
        for number, played in enumerate(replay_file(data, game_type), 1):
            if number > limits.RECORD_FILE_GAMES:
                raise Refusal("too_large", f"a file may hold at most {limits.RECORD_FILE_GAMES:,} games", 413)
            if number == wanted:
                return _show(_setup_for(played, language), played.moves, pace, [])
            end = result(played.game, played.state)
            games.append(Listed(played.game.name, end["scores"] if end else None))
            first = first or [played]
    except BadRecord as error:
        raise Refusal("bad_record", str(error)) from error
    if wanted is not None:
        raise Refusal("bad_request", f"there is no game {wanted}: the file's games are 1 to {len(games)}")
    return _show(_setup_for(first[0], language), first[0].moves, pace, games)


def of_table(table: Table, pace: float) -> Replay:
    if table.setup.stage != "over":
        raise Refusal("not_over", "a replay shows secrets, so it waits for the end of the game", 409)
    return _show(table.setup, table.match.moves, pace, [])
