"""A summary as plain text."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from hayloft.games import game_type


def heading(summary: Mapping[str, Any]) -> list[str]:
    """What was played, and what the figures leave out."""
    games = summary["games"]
    first = f"{summary['game']}: {games:,} game{'s' * (games != 1)}, seed {summary['seed']}"
    lines = [first + ", bots rotated" * summary["rotate"], *options_line(summary)]
    if cut_off := summary["cut_off"]:
        lines.append(f"Cut off at {summary['max_moves']:,} moves, and left out of the figures: {cut_off:,}")
    return lines


def options_line(summary: Mapping[str, Any]) -> list[str]:
    """The options that are not at their defaults, on one line, or no line."""
    defaults = game_type(summary["game"]).defaults
    own = [
        f"{key}={json.dumps(value)}" for key, value in summary["options"].items() if value != defaults[key]
    ]
    return ["Options: " + ", ".join(own)] if own else []


def report(summary: Mapping[str, Any]) -> str:
    lines = heading(summary)
    if summary["cut_off"] == summary["games"]:
        return "\n".join(lines)
    if summary["ties"]:
        lines.append(f"Ties, split among the winners: {summary['ties']:,}")
    seats = [["Seat", "Bot", "Wins", "95% interval"]]
    for seat, bot in enumerate(summary["bots"]):
        wins = _wins(summary["wins"][seat], summary["intervals"][seat])
        seats.append([str(seat), "each in turn" if summary["rotate"] else bot, *wins])
    lines += columns(seats, 2)
    if len(summary["by_bot"]) > 1:
        bots = [[n, str(b["seats"]), *_wins(b["wins"], b["interval"])] for n, b in summary["by_bot"].items()]
        lines += columns([["Bot", "Seats", "Wins", "95% interval"], *bots], 1)
    spreads = [["", "Mean", "SD", "Min", "5%", "Median", "95%", "Max"]]
    scores = {f"Score, seat {seat}": spread for seat, spread in enumerate(summary["scores"])}
    for name, spread in {"Moves": summary["moves"], **scores}.items():
        ranks = [f"{spread[key]:,}" for key in ("min", "p5", "median", "p95", "max")]
        spreads.append([name, f"{spread['mean']:,.1f}", f"{spread['sd']:,.1f}", *ranks])
    return "\n".join(lines + columns(spreads, 1))


def _wins(share: float, interval: Sequence[float]) -> list[str]:
    return [f"{share:.1%}", f"{interval[0]:.1%} to {interval[1]:.1%}"]


def columns(rows: Sequence[Sequence[str]], words: int) -> list[str]:
    """A blank line, then the rows. The first `words` columns are set left, and the figures right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    forms = [f"{'<' if column < words else '>'}{width}" for column, width in enumerate(widths)]
    return ["", *("   ".join(map(format, row, forms)) for row in rows)]
