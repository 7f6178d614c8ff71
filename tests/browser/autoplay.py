"""Plays any game through the page, for the benchmark and the scripts."""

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


def sit(farm, page, game, players, **options):
    """Opens a board with this many children, ready for `touches`."""
    if game == "moos-code":
        options["host_taps"] = True
    page.add_init_script(ADVISER)
    farm.sit(page, game, [{"name": name} for name in NAMES[:players]], options=options)
