"""Reading a picture holds a slow tablet up, so a board reads all of its own before the first move."""

import pytest

from tests.browser.autoplay import sit, touches
from tests.browser.farm import Farm

SHORT_GAMES = {
    "moos-code": {"target": 1},
    "zoff-im-huehnerhof": {"slats": 1},
    "milk-and-cookies": {"simple": True},
}
WATCH = """window.held = new Set();
window.shown = new Set();
const { decode } = HTMLImageElement.prototype;
HTMLImageElement.prototype.decode = function () {
  held.add(this.getAttribute("src"));
  return decode.call(this);
};
new MutationObserver(() => {
  for (const part of document.querySelectorAll(":is(img, image):not(.gain .word-picture)"))
    shown.add(part.getAttribute("src") ?? part.getAttribute("href"));
}).observe(document, { subtree: true, childList: true, attributeFilter: ["src", "href"] });"""
"""A child's gift is not known until the game is over."""
HELD_AFTER_EFFECTS = """async () => {
  for (let frame = 0; frame < 3; frame++)
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return [...held];
}"""


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_no_picture_is_new_between_the_first_move_and_the_winner(browser, tmp_path, game):
    with Farm(browser, tmp_path, pace=0.005) as farm:
        page = farm.device(touch=True)
        page.add_init_script(WATCH)
        sit(farm, page, game, 2, **SHORT_GAMES[game])
        held = None
        for spot in touches(page, game):
            held = held or set(page.evaluate(HELD_AFTER_EFFECTS))
            page.touchscreen.tap(spot["x"], spot["y"])
        shown = set(page.evaluate("[...shown]"))
        assert shown
        assert shown <= held
