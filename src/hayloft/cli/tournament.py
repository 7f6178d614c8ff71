"""`hayloft tournament`: a round robin between bots."""

import json
import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from math import comb
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated, Any, TextIO

import typer

from hayloft.cli.options import parse_option
from hayloft.cli.progress import progress_bar
from hayloft.engine.errors import HayloftError
from hayloft.engine.playout import MOVE_LIMIT
from hayloft.games import NAMES, game_type


def command(
    name: Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(NAMES)}.")],
    bots: Annotated[
        str,
        typer.Option(metavar="A,B,…", help="The entrants: random, forgetful, clever, best, or module:name."),
    ],
    games: Annotated[int, typer.Option(help="Games for each pairing.")] = 100,
    move_time: Annotated[float, typer.Option(metavar="S", help="Seconds for one move.")] = 2,
    start_time: Annotated[
        float, typer.Option(metavar="S", help="Seconds for an entrant's imports, and for its __init__.")
    ] = 60,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    option: Annotated[
        list[str] | None, typer.Option(metavar="K=V", help="A game option, with V as JSON. May be repeated.")
    ] = None,
    max_moves: Annotated[int, typer.Option(help="After this many moves a game is a tie.")] = MOVE_LIMIT,
    records: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write each game's record here, one a line.")
    ] = None,
    workers: Annotated[int | None, typer.Option(help="Games at a time. By default one a core.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play every bot against every other, and rate them.

    An exception, an illegal move, an exit or a slow move forfeits one game, and the rest go on.

    This is no sandbox against hostile code: an entrant can do all that you can on this computer.
    """
    from hayloft.simulation import Interrupted
    from hayloft.tournament import tournament
    from hayloft.tournament.text import report

    kind = game_type(name)
    game = kind(2, {**kind.duel_options, **dict(map(parse_option, option or []))})
    entrants = [bot.strip() for bot in bots.split(",")]
    stopped = False
    try:
        # Opened to append, so that a run that is refused leaves an earlier file as it was.
        with (
            records.open("a", encoding="utf-8", newline="\n") if records else nullcontext() as file,
            progress_bar(games * comb(len(entrants), 2)) as progress,
        ):
            summary = tournament(
                game,
                entrants,
                games,
                seed=seed,
                move_time=move_time,
                start_time=start_time,
                max_moves=max_moves,
                workers=workers,
                on_record=_replacing(file) if file else None,
                progress=progress,
            )
    except Interrupted as stop:
        summary, stopped = stop.summary, True
        print(f"Stopped after {summary['games']:,} games.", file=sys.stderr)
    except OSError as error:
        raise HayloftError(f"cannot write {records}: {error.strerror}") from error
    print(json.dumps(summary) if as_json else report(summary), flush=True)
    if summary["forfeited"] and not (records or as_json):
        print(f"\nTo replay the forfeited games, open {_keep(summary['forfeited'])}", file=sys.stderr)
    if stopped:
        raise typer.Exit(130)


def _replacing(file: TextIO) -> Callable[[Any], None]:
    """What writes a record on a line. The first one replaces all that the file held."""
    fresh = file.seekable() and file.tell() > 0

    def write(record: Any) -> None:
        nonlocal fresh
        if fresh:
            fresh = False
            file.truncate(0)
        print(json.dumps(record), file=file, flush=True)

    return write


def _keep(forfeited: Sequence[Any]) -> str:
    """Saves records that would otherwise be lost, and gives the file's path."""
    try:
        with NamedTemporaryFile("w", prefix="hayloft-forfeits-", suffix=".jsonl", delete=False) as file:
            file.writelines(json.dumps(record) + "\n" for record in forfeited)
    except OSError as error:
        raise HayloftError(f"cannot save the forfeited games: {error.strerror}; use --records") from error
    return file.name
