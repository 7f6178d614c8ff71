"""`hayloft simulate`: play bots against each other."""

import json
import os
import sys
from contextlib import nullcontext, redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from hayloft.cli.options import parse_option
from hayloft.cli.progress import progress_bar
from hayloft.engine.errors import BadOption, HayloftError, quoted
from hayloft.engine.playout import MOVE_LIMIT
from hayloft.games import NAMES, game_type


def command(
    name: Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(NAMES)}.")],
    players: Annotated[
        int | None, typer.Option(help="Seats. By default one for each bot named, or the usual fewest.")
    ] = None,
    games: Annotated[int, typer.Option(help="How many games to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B",
            help="A bot for each seat, or one for all: random, forgetful, clever, best, or module:name.",
        ),
    ] = "random",
    rotate: Annotated[
        bool, typer.Option("--rotate", help="Move each bot on a seat after every game.")
    ] = False,
    option: Annotated[
        list[str] | None, typer.Option(metavar="K=V", help="A game option, with V as JSON. May be repeated.")
    ] = None,
    max_moves: Annotated[int, typer.Option(help="Cut a game off after this many moves.")] = MOVE_LIMIT,
    records: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write each game's record here, one a line.")
    ] = None,
    chart: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw a chart: .png, .svg or .pdf.")
    ] = None,
    workers: Annotated[int | None, typer.Option(help="Processes. By default one for each core.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the summary as JSON.")] = False,
) -> None:
    """Play bots against each other, and show who wins and how long it takes."""
    from hayloft.simulation import Interrupted, Simulation, simulate
    from hayloft.simulation.chart import check_chart, save_chart
    from hayloft.simulation.text import report

    for flag, count in (("--games", games), ("--max-moves", max_moves), ("--workers", workers)):
        if count is not None and count < 1:
            raise BadOption(f"{flag} must be at least 1, not {quoted(count)}")
    kind = game_type(name)
    levels = [level.strip() for level in bots.split(",")]
    if players is None:
        players = len(levels) if len(levels) > 1 else kind.default_players
    game = kind(players, dict(map(parse_option, option or [])))
    if chart:
        check_chart(chart)
        if records and os.path.realpath(chart) == os.path.realpath(records):
            raise BadOption("--chart and --records name the same file")
    stopped = False
    with redirect_stdout(sys.stderr):  # what a bot prints must stay out of the result
        simulation = Simulation(game, levels, seed, max_moves, rotate)
        try:
            with (
                records.open("w", encoding="utf-8", newline="\n") if records else nullcontext() as file,
                progress_bar(games) as progress,
            ):
                summary = simulate(simulation, games, workers=workers, records=file, progress=progress)
        except Interrupted as stop:
            summary, stopped = stop.summary, True
            print(f"Stopped after {summary['games']:,} of {games:,} games.")
        except OSError as error:
            doing = f"write {records}" if records else "start the workers"
            raise HayloftError(f"cannot {doing}: {error.strerror}") from error
    print(json.dumps(summary) if as_json else report(summary), flush=True)
    if chart:
        save_chart(summary, chart)
    if stopped:
        raise typer.Exit(130)
