"""Plays any game through the page, for the benchmark and the scripts."""

from itertools import islice
from pathlib import Path

from tests.browser.farm import PATIENCE_MS

GAMES = ["moos-code", "zoff-im-huehnerhof", "milk-and-cookies"]
NAMES = ["Ada", "Ben", "Cleo", "Dora"]
ADVISER = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
"""Defines `nextTouch` and `awaitTouch` in the page."""


def touches(page, game):
    """Waits for each turn until there is a winner, and yields the `id`, `x` and `y` of what to touch."""
    while True:
        found = page.evaluate("([game, ms]) => awaitTouch(game, ms)", [game, PATIENCE_MS])
        if found == "over":
            return
        yield found


def play(page, game, most=None):
    """Makes `most` touches, or plays on to the winner."""
    for spot in islice(touches(page, game), most):
        page.evaluate("id => document.querySelector(`[data-testid='${id}']`)?.click()", spot["id"])


def sit(farm, page, game, players, *, bots=0, **options):
    """Opens a board with this many children and bots, ready for `touches`. Returns its code and token."""
    if game == "moos-code":
        options["host_taps"] = True
    page.add_init_script(ADVISER)
    seats = [{"name": name} for name in NAMES[:players]] + [{"bot": "clever"}] * bots
    return farm.sit(page, game, seats, options=options)
