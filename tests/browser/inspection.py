"""Checks of a whole screen: its fit at each size, and WCAG 2.2 AA."""

from contextlib import suppress
from pathlib import Path

from playwright.sync_api import TimeoutError as GaveUp

from tests.browser.farm import LAPTOP, PHONE, TABLET

FAULTS = (Path(__file__).parent / "faults.js").read_text().rstrip().removesuffix(";")
AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
SIZES = (PHONE, PHONE[::-1], LAPTOP, TABLET[::-1], TABLET)

RUN_AXE = """async () => {
  const ending = document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime < 5000);
  await Promise.allSettled(ending.map((each) => each.finished));
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
}"""
SETTLE = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  await frame();
  document.body.getBoundingClientRect(); // Only laying text out asks for its font.
  await document.fonts.ready;
  await frame();
}"""


def settle(page):
    """Waits until the screen is laid out at its present size, in its own fonts. The page's clock must run."""
    page.evaluate(SETTLE)


def misfits(page, *, for_children=True, scrolls=False, sizes=SIZES):
    """What is cut off, too small or overflowing, by screen size, once each layout has settled."""
    found, rules = {}, {"forChildren": for_children, "scrolls": scrolls}
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        if page.evaluate(FAULTS, rules):
            with suppress(GaveUp):
                page.wait_for_function(f"(rules) => !(\n{FAULTS})(rules).length", arg=rules, timeout=10_000)
                continue
            found[width, height] = page.evaluate(FAULTS, rules)
    return found


def violations(page):
    """What axe-core finds. A thing caught fading in has too little contrast, so it gets a second look."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    first = page.evaluate(RUN_AXE)
    return first and [each for each in page.evaluate(RUN_AXE) if each in first]


class Inspector:
    """Collects the faults of every screen that it is shown, so that one run reports them all."""

    def __init__(self, page, *, axe=True, sizes=SIZES):
        self.page, self.axe, self.sizes, self.faults = page, axe, sizes, {}

    def look(self, screen, **rules):
        if found := misfits(self.page, sizes=self.sizes, **rules):
            self.faults[screen] = found
        if self.axe and (found := violations(self.page)):
            self.faults[f"{screen}, axe"] = found
