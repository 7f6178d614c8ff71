"""`hayloft solve`: exact win chances in Milk & Cookies."""

import json
from typing import Annotated

import typer

from hayloft.bots.solver import Solution, check_solvable, solve
from hayloft.cli.options import parse_option
from hayloft.engine.errors import BadOption, quoted
from hayloft.games import game_type

_MOVES = {"dunk": "dunk a glass that may hold the milk", "stall": "dunk a glass known to be dry"}
_STRATEGIES = {
    "perfect": "Both play perfectly. A tie, or a game stalled for ever, is half a win.",
    "clever": "All play as the bot clever does. Ties are split.",
}


def command(
    name: Annotated[str, typer.Argument(metavar="GAME", help="Only milk-and-cookies is solved.")],
    plates: Annotated[
        str | None,
        typer.Option(metavar="7,8", help="Cookies on each plate, from the player to move. By default none."),
    ] = None,
    glasses: Annotated[
        int | None,
        typer.Option(help="Glasses that may hold the milk. By default all, less one after a find."),
    ] = None,
    players: Annotated[int | None, typer.Option(help="Seats. By default one for each plate, or 2.")] = None,
    swap: Annotated[
        bool, typer.Option("--swap", help="The player has rung the cowbell, and may now swap plates.")
    ] = False,
    option: Annotated[
        list[str] | None, typer.Option(metavar="K=V", help="A game option, with V as JSON. May be repeated.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the answer as JSON.")] = False,
) -> None:
    """Give the exact win chance and the best move in a position of Milk & Cookies."""
    kind = game_type(name)
    check_solvable(kind)
    held = None if plates is None else _plates(plates)
    if players is None:
        players = len(held) if held else kind.default_players
    solution = solve(kind(players, dict(map(parse_option, option or []))), held, glasses, swap=swap)
    if as_json:
        print(json.dumps(solution._asdict()))
    else:
        _show(solution)


def _plates(text: str) -> list[int]:
    try:
        plates = [int(count) for count in text.split(",")]
    except ValueError:
        plates = []
    if len(plates) < 2:
        raise BadOption(f"write --plates as a whole number for each player, such as 7,8, not {quoted(text)}")
    return plates


def _show(solution: Solution) -> None:
    print(f"Seat 0, to move, wins {solution.win:.4%}")
    for seat, share in enumerate(solution.wins[1:], 1):
        print(f"Seat {seat} wins {share:.4%}")
    print(f"{_STRATEGIES[solution.strategy]}\n\n{'Move':<38}{'Wins':>9}")
    for move, value in solution.moves.items():
        print(f"{_MOVES.get(move, move):<38}{value:>9.4%}{'  best' if move == solution.best else ''}")
