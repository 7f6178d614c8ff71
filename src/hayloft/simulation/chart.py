"""A summary as a picture. Needs the `chart` extra."""

import os
import textwrap
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from hayloft.engine.errors import BadOption, HayloftError, quoted
from hayloft.simulation.text import heading

_BLUE, _AMBER, _GREEN, _INK = "#6fa3c7", "#e8b04f", "#86b582", "#333333"


def check_chart(path: Path) -> None:
    """Raises HayloftError if a chart could not be saved there. Changes no file."""
    if path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise BadOption(f"a chart's name must end in .png, .svg or .pdf, not {quoted(path.name)}")
    try:
        import_module("matplotlib")
    except ImportError as error:
        raise HayloftError("a chart needs matplotlib: pip install matplotlib") from error
    if not os.path.isdir(path.parent):
        raise HayloftError(f"cannot write {path}: there is no such folder")
    if os.path.isdir(path) or not os.access(path if os.path.exists(path) else path.parent, os.W_OK):
        raise HayloftError(f"cannot write {path}: it is a folder, or read-only")


def save_chart(summary: Mapping[str, Any], path: Path) -> None:
    check_chart(path)
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, 7.5), dpi=130, layout="constrained")
    figure.get_layout_engine().set(h_pad=0.12, w_pad=0.15)  # type: ignore[union-attr, call-arg]
    figure.suptitle("\n".join(textwrap.fill(line, 110) for line in heading(summary)), parse_math=False)
    (seats, bots), (length, scores) = figure.subplots(2, 2)
    players, by_bot = summary["players"], summary["by_bot"]
    names = [f"Seat {seat}" for seat in range(players)]
    rows = zip(names, summary["wins"], summary["intervals"], [1 / players] * players, strict=True)
    _shares(seats, "Wins by seat", list(rows), _BLUE)
    bot_rows = [
        (
            name + f" ×{bot['seats']}" * (bot["seats"] > 1),
            bot["wins"],
            bot["interval"],
            bot["seats"] / players,
        )
        for name, bot in by_bot.items()
    ]
    _shares(bots, "Wins by bot", bot_rows, _AMBER)
    _lengths(length, summary["moves"])
    _scores(scores, names, summary["scores"])
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    try:
        figure.savefig(path)
    except OSError as error:
        raise HayloftError(f"cannot write {path}: {error.strerror}") from error


def _shares(axes: Any, title: str, rows: Sequence[tuple[str, float, Any, float]], colour: str) -> None:
    for row, (_, share, (low, high), even) in enumerate(rows):
        axes.barh(row, share, 0.6, color=colour)
        axes.errorbar(share, row, xerr=[[share - low], [high - share]], color=_INK, capsize=4)
        axes.vlines(even, row - 0.42, row + 0.42, color=_INK, linestyles=":")
        axes.text(1.02, row, f"{share:.1%}", va="center", transform=axes.get_yaxis_transform())
    axes.set_yticks(range(len(rows)), [row[0] for row in rows])
    axes.set_ylim(len(rows) - 0.3, -0.7)
    axes.set_xlim(0, 1.05 * max(max(row[2][1], row[3]) for row in rows))
    axes.xaxis.set_major_formatter("{x:.0%}")
    axes.set_xlabel("Whiskers: 95% interval. Dots: an even share.")
    axes.set_title(title, loc="left", weight="bold")


def _lengths(axes: Any, moves: Mapping[str, Any]) -> None:
    axes.set_title("Game length", loc="left", weight="bold")
    axes.set(xlabel="Moves, chance's included", ylabel="Games")
    if moves["counts"]:
        width = (moves["max"] - moves["min"]) // 40 + 1
        edges = [edge - 0.5 for edge in range(moves["min"], moves["max"] + width + 1, width)]
        values, counts = zip(*moves["counts"], strict=True)
        axes.hist(values, edges, weights=counts, color=_GREEN, edgecolor="white")
        axes.margins(y=0.25)
        axes.locator_params(integer=True)
        axes.axvline(moves["median"], ymax=0.84, color=_INK, label=f"Median: {moves['median']:,}")
        axes.axvline(
            moves["p95"], ymax=0.84, color=_INK, linestyle="--", label=f"95% end by {moves['p95']:,}"
        )
        axes.legend(loc="upper right", ncols=2, frameon=False)


def _scores(axes: Any, names: Sequence[str], scores: Sequence[Mapping[str, Any]]) -> None:
    keys = {"whislo": "p5", "q1": "p25", "med": "median", "q3": "p75", "whishi": "p95"}
    axes.bxp(
        [{"label": n, **{k: s[v] for k, v in keys.items()}} for n, s in zip(names, scores, strict=True)],
        widths=0.5,
        showfliers=False,
        patch_artist=True,
        boxprops={"facecolor": _BLUE},
        medianprops={"color": _INK, "linewidth": 2.5},
    )
    axes.locator_params(axis="y", integer=True)
    axes.set(xlabel="Median, middle half, and 5th to 95th percentile", ylabel="Score")
    axes.set_title("Scores by seat", loc="left", weight="bold")
