"""`hayloft replay`: check records against the rules."""

import json
import os
import sys
from contextlib import nullcontext
from typing import Annotated

import typer

from hayloft.engine.errors import BadRecord, HayloftError
from hayloft.engine.record import Played, replay_file, result
from hayloft.games import game_type

FILE_BYTES = 256 * 1024**2


def command(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="One record, or one a line; - is standard input.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print each result as a line of JSON.")] = False,
) -> None:
    """Check each record in a file against the rules, and print its result."""
    try:
        for played in replay_file(_read(file), game_type):
            print(_as_json(played) if as_json else _in_words(played))
    except BadRecord as error:
        raise BadRecord(f"{file}: {error}") from error
    except MemoryError:
        raise BadRecord(f"{file}: there is not enough memory to read it; split the file") from None


def _read(file: str) -> bytes:
    try:
        # A pipe or a device tells no size, so the reading is bounded too.
        if file == "-" or os.path.getsize(file) <= FILE_BYTES:
            with nullcontext(sys.stdin.buffer) if file == "-" else open(file, "rb") as stream:
                data = stream.read(FILE_BYTES + 1)
            if len(data) <= FILE_BYTES:
                return data
    except OSError as error:
        raise HayloftError(f"cannot read {file}: {error.strerror}") from error
    raise BadRecord(f"a file of records may be at most {FILE_BYTES // 1024**2} MB; split it")


def _as_json(played: Played) -> str:
    return json.dumps(result(played.game, played.state) or {"scores": None, "winners": None})


def _in_words(played: Played) -> str:
    game = f"{played.game.name}, {len(played.moves)} move{'' if len(played.moves) == 1 else 's'}"
    end = result(played.game, played.state)
    if end is None:
        return f"{game}: unfinished"
    scores, winners = (", ".join(map(str, end[key])) for key in ("scores", "winners"))
    return f"{game}: scores {scores}; won by seat{'s' if len(end['winners']) > 1 else ''} {winners}"
