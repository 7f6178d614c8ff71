"""Retake the README's pictures: the home screen, and each board in the middle of a seeded game."""

import sys
import tempfile
from itertools import islice
from pathlib import Path
from typing import Any

from steps import ROOT

sys.path.append(str(ROOT))

from tests.browser.autoplay import sit, touches
from tests.browser.farm import TABLET, Farm, chromium

PICTURES = ROOT / "docs" / "pictures"
SCENES = {"moos-code": (4, 6), "zoff-im-huehnerhof": (3, 19), "milk-and-cookies": (3, 26)}
"""For each game: how many children play, and how many touches they make before the picture."""


def take(page: Any, name: str) -> None:
    page.wait_for_load_state("networkidle")
    path = PICTURES / f"{name}.jpg"
    page.screenshot(path=path, quality=78, animations="disabled")
    page.close()
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} KB")


def main() -> None:
    with tempfile.TemporaryDirectory() as data, chromium() as browser:
        for name in ("home", *SCENES):
            # A server each, so that a change to one scene leaves the others' dice alone.
            with Farm(browser, Path(data) / name) as farm:
                page = farm.device(TABLET, touch=True, reduced_motion="reduce")
                if name in SCENES:
                    players, count = SCENES[name]
                    sit(farm, page, name, players)
                    turns = touches(page, name)
                    for spot in islice(turns, count):
                        page.touchscreen.tap(spot["x"], spot["y"])
                    if not next(turns, None):
                        sys.exit(f"{name} was over within {count} touches: lower its number in SCENES.")
                else:
                    page.goto("/")
                take(page, name)


if __name__ == "__main__":
    main()
