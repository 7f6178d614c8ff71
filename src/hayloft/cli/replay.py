"""`hayloft replay`: check records against the rules."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from hayloft.engine.errors import BadRecord
from hayloft.engine.record import Played, replay_file, result
from hayloft.games import game_type


def command(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="One record, or one a line; - is standard input.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print each result as a line of JSON.")] = False,
) -> None:
    """Check each record in a file against the rules, and print its result."""
    try:
        data = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        raise BadRecord(f"cannot read {file}: {error.strerror}") from error
    try:
        for played in replay_file(data, game_type):
            print(_as_json(played) if as_json else _in_words(played))
    except BadRecord as error:
        raise BadRecord(f"{file}: {error}") from error


def _as_json(played: Played) -> str:
    return json.dumps(result(played.game, played.state) or {"scores": None, "winners": None})


def _in_words(played: Played) -> str:
    game = f"{played.game.name}, {len(played.moves)} move{'' if len(played.moves) == 1 else 's'}"
    end = result(played.game, played.state)
    if end is None:
        return f"{game}: unfinished"
    scores, winners = (", ".join(map(str, end[key])) for key in ("scores", "winners"))
    return f"{game}: scores {scores}; won by seat{'s' if len(end['winners']) > 1 else ''} {winners}"
