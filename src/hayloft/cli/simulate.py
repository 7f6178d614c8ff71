"""`hayloft simulate`: play bots against each other."""

import json
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any

import typer

from hayloft.engine.errors import BadOption, HayloftError, quoted
from hayloft.engine.playout import MOVE_LIMIT
from hayloft.engine.record import make_record
from hayloft.games import NAMES, game_type
from hayloft.simulation import Simulation, Tally


def command(
    name: Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(NAMES)}.")],
    players: Annotated[
        int | None, typer.Option(help="Seats. By default one for each bot named, or the usual fewest.")
    ] = None,
    games: Annotated[int, typer.Option(help="How many games to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    bots: Annotated[
        str,
        typer.Option(metavar="A,B", help="A bot for each seat, or one for all: random, forgetful, clever."),
    ] = "random",
    option: Annotated[
        list[str] | None, typer.Option(metavar="K=V", help="A game option, with V as JSON. May be repeated.")
    ] = None,
    max_moves: Annotated[int, typer.Option(help="Cut a game off after this many moves.")] = MOVE_LIMIT,
    records: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write each game's record here, one a line.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the summary as JSON.")] = False,
) -> None:
    """Play bots against each other, and print each seat's share of the wins."""
    for flag, count in (("--games", games), ("--max-moves", max_moves)):
        if count < 1:
            raise BadOption(f"{flag} must be at least 1, not {quoted(count)}")
    kind = game_type(name)
    levels = [level.strip() for level in bots.split(",")]
    if players is None:
        players = len(levels) if len(levels) > 1 else kind.default_players
    game = kind(players, dict(map(_option, option or [])))
    simulation = Simulation(game, levels, seed, max_moves)
    summary = _run(simulation, games, records)
    if as_json:
        set_up = {"game": game.name, "players": players, "options": game.options, "bots": simulation.bots}
        print(json.dumps({**summary, **set_up, "seed": seed, "max_moves": max_moves}))
    else:
        _show(simulation, summary)


def _option(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not equals:
        raise BadOption(f"write --option as name=value, not {quoted(text)}")
    try:
        return key.strip(), json.loads(value)
    except (ValueError, RecursionError) as error:
        raise BadOption(
            f"the value of option {quoted(key)} must be JSON, such as true, 0.5 or [1,2], not {quoted(value)}"
        ) from error


def _run(simulation: Simulation, games: int, records: Path | None) -> dict[str, Any]:
    tally = Tally(simulation.game.players)
    try:
        with records.open("w", encoding="utf-8", newline="\n") if records else nullcontext() as file:
            for played in map(simulation.play, range(games)):
                tally.add(played)
                if file:
                    file.write(json.dumps(make_record(*played)) + "\n")
    except OSError as error:
        raise HayloftError(f"cannot write {records}: {error.strerror}") from error
    return tally.summary()


def _show(simulation: Simulation, summary: dict[str, Any]) -> None:
    games, cut_off = summary["games"], summary["cut_off"]
    print(f"{simulation.game.name}: {games:,} game{'' if games == 1 else 's'}, seed {simulation.seed}")
    if cut_off:
        print(f"Cut off at {simulation.limit:,} moves, and left out of the figures: {cut_off:,}")
    if cut_off == games:
        return
    print(f"Mean length: {summary['mean_moves']:,.1f} moves\n")
    print(f"{'Seat':<6}{'Bot':<12}{'Wins':>7}{'Mean score':>12}")
    for seat, bot in enumerate(simulation.bots):
        print(f"{seat:<6}{bot:<12}{summary['wins'][seat]:>7.1%}{summary['mean_scores'][seat]:>12.2f}")
