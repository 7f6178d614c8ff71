"""Retake the docs' pictures: the home screen, each board in mid-game, and word lists. Also the app's icon."""

import sys
import tempfile
from itertools import islice
from pathlib import Path
from typing import Any

from steps import ROOT

sys.path.append(str(ROOT))

from hayloft.server.key import HouseKey
from tests.browser.autoplay import sit, touches
from tests.browser.farm import TABLET, Farm, chromium

PICTURES = ROOT / "docs" / "pictures"
SCENES = {"moos-code": (4, 6), "zoff-im-huehnerhof": (3, 19), "milk-and-cookies": (3, 26)}
"""For each game: how many children play, and how many touches they make before the picture."""
LISTS = [
    ("german", "de", "Wörter der Woche"),
    ("polish", "pl", "Słowa na wtorek"),
    ("english", "en", "Week 3"),
]


def take(page: Any, name: str) -> None:
    page.wait_for_load_state("networkidle")
    path = PICTURES / f"{name}.jpg"
    page.screenshot(path=path, quality=78, animations="disabled")
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} KB")


def take_word_lists(farm: Farm) -> None:
    page = farm.device(TABLET, reduced_motion="reduce")
    by = page.get_by_test_id
    page.goto(HouseKey(farm.server.folder).link(farm.url, "house"))
    for sample, language, name in LISTS:
        by("new-list").click()
        by("list-name").fill(name)
        by("list-language").select_option(language)
        by("words-file").set_input_files(ROOT / "docs" / "samples" / f"{sample}.csv")
        by("preview").wait_for()
        if language == "en":
            by("words-text").fill("butterfly\nrabbit")
            by("add-words").click()
            by("word-rabbit").wait_for()
            by("advice").get_by_text("Ready").wait_for()
            by("preview").evaluate("(preview) => preview.scrollIntoView()")
            take(page, "word-preview")
        by("save-list").click()
    by("list").nth(len(LISTS) - 1).wait_for()
    page.set_viewport_size({"width": TABLET[0], "height": 560})
    take(page, "word-lists")


def take_icon(browser: Any) -> None:
    """Safari 16 shows no SVG icon, and Chromium holds the page up to paint one when the first sound plays."""
    drawing = (ROOT / "web" / "icon.svg").read_text(encoding="utf-8")
    # Android cuts the large one to a shape of its own, so that has a wide margin.
    for file, side, margin in (("public/icon.png", 192, 16), ("site/icon-large.png", 512, 104)):
        page = browser.new_page(viewport={"width": side, "height": side})
        style = f"margin: {margin}px; overflow: hidden; background: #bfe6f7"
        page.set_content(f'<body style="{style}">{drawing}</body>')
        page.screenshot(path=ROOT / "web" / file)
        page.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as data, chromium() as browser:
        take_icon(browser)
        with Farm(browser, Path(data) / "words") as farm:
            take_word_lists(farm)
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
