"""A child who taps twice, holds and mashes. A seed fixes the choices, though not the page's timing."""

from collections import Counter
from random import Random

from tests.browser.farm import Fingers

HOLD_MS = 1100
"""Long enough to set off a press-and-hold button."""

CONTROLS = """() => [
  ...document.querySelectorAll("button, a, input, select, summary, .film-glass"),
].flatMap((it) => {
  const { x, y, width, height } = it.getBoundingClientRect();
  const spot = [x + width / 2, y + height / 2];
  const top = document.elementsFromPoint(...spot).find((each) => each.dataset.testid !== "shield");
  const kind = (it.dataset.testid ?? it.className)
    .replace(/-?[\\d,]+$|^(animal|resume|keep|new|thing)-.*/, "$1");
  return width && it.contains(top) ? [{ kind, spot, holds: !!it.closest(".hold") }] : [];
})"""

WATCH = """new MutationObserver(() => {
  const theme = location.pathname.startsWith("/paper/"); // it has the same frame, and nothing private
  if (document.querySelector("main.house") && !theme) window.gotIn = true;
}).observe(document, { subtree: true, childList: true });"""


class Monkey:
    """It prefers the kinds of control that it has touched least, so a short run meets most of them."""

    def __init__(self, page, seed):
        self.page, self.rng, self.fingers = page, Random(seed), Fingers(page)
        self.touched = Counter()
        self.log = []
        page.add_init_script(WATCH)

    def play(self, gestures, spare=()):
        """`spare` names the kinds of control not to aim at."""
        for _ in range(gestures):
            controls = [each for each in self.page.evaluate(CONTROLS) if each["kind"] not in spare]
            if controls:
                self.touch(min(controls, key=lambda each: (self.touched[each["kind"]], self.rng.random())))

    def touch(self, control):
        gesture = self._hold if control["holds"] else self.rng.choice([self._twice, self._twice, self._mash])
        self.touched[control["kind"]] += 1
        self.log.append(f"{gesture.__name__} {control['kind']}")
        gesture(*control["spot"])
        assert not self.page.evaluate("window.gotIn"), self.log

    def _twice(self, x, y):
        self.page.touchscreen.tap(x, y)
        self.page.touchscreen.tap(x + self.rng.uniform(-6, 6), y + self.rng.uniform(-6, 6))

    def _hold(self, x, y):
        self.fingers.down("thumb", x, y)
        self.page.wait_for_timeout(HOLD_MS)
        self.fingers.up("thumb")

    def _mash(self, x, y):
        """A flat hand, and then one finger."""
        size = self.page.viewport_size
        self.fingers.down(0, x, y)
        for finger in (1, 2):
            self.fingers.down(finger, self.rng.uniform(0, size["width"]), self.rng.uniform(0, size["height"]))
        for finger in self.rng.sample(range(3), 3):
            self.fingers.up(finger)
        self.page.touchscreen.tap(x, y)
