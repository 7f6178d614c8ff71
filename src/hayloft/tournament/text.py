"""A tournament's summary as plain text."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from hayloft.simulation.text import columns, options_line


def report(summary: Mapping[str, Any]) -> str:
    games, each, rows = summary["games"], summary["games_each"], summary["standings"]
    played = f"{games:,} game{'s' * (games != 1)}, {each:,} for each pairing"
    lines = [f"{summary['game']}: {played}, seed {summary['seed']}", *options_line(summary)]
    if summary["cut_off"]:
        lines.append(
            f"Cut off at {summary['max_moves']:,} moves, and counted as ties: {summary['cut_off']:,}"
        )
    standings = [["", "Bot", "Rating", "95% interval", "Wins", "Games", "Forfeits"]]
    cross = [["", "Wins against", *(str(rank) for rank in range(1, len(rows) + 1))]]
    for rank, row in enumerate(rows, 1):
        bot, (low, high), against = row["bot"], row["interval"], summary["cross"][row["bot"]]
        counts = [_count(row[key]) for key in ("wins", "games", "forfeits")]
        standings.append([str(rank), bot, f"{row['rating']:.0f}", f"{low:.0f} to {high:.0f}", *counts])
        cross.append([str(rank), bot, *("-" if o is row else _count(against[o["bot"]]) for o in rows)])
    return "\n".join([*lines, *columns(standings, 2), *columns(cross, 2), *_forfeits(summary)])


def _count(count: float) -> str:
    return f"{count:,.1f}".removesuffix(".0")


def _forfeits(summary: Mapping[str, Any]) -> list[str]:
    """A line for each bot and reason, with the first message."""
    counts: Counter[tuple[str, str]] = Counter()
    first: dict[tuple[str, str], str] = {}
    for record in summary["forfeited"]:
        forfeit = record["forfeit"]
        key = record["bots"][forfeit["seat"]], forfeit["reason"]
        counts[key] += 1
        # The message is an entrant's own text: it stays on one line, and cannot steer the terminal.
        first.setdefault(key, "".join(c if c.isprintable() else " " for c in forfeit["message"]))
    lines = [f"{bot}, {reason}, {counts[bot, reason]:,}: {text}" for (bot, reason), text in first.items()]
    return ["", "Forfeits: the bot, the reason, how many, and the first", *sorted(lines)] if lines else []
