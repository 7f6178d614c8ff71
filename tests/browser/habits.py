"""Ways of playing that both turn-based boards must put up with."""

MASH = """(busy) => {
  window.mashed = 0;
  const board = document.querySelector("[data-testid=board]");
  new MutationObserver((changes) => {
    // The ring that each press leaves is no change of the board.
    if (changes.every(({ target }) => target.closest(".touch-marks")) || !board.querySelector(busy)) return;
    window.mashed += 1;
    for (const button of board.querySelectorAll("button")) {
      button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      button.click();
    }
  }).observe(board, { subtree: true, attributes: true });
}"""


def mash_while(page, busy):
    """Presses every button whenever the board changes while it matches the selector `busy`.

    This runs in the page, because a touch sent from here could arrive after the animation.
    """
    page.evaluate(MASH, busy)


def has_focus(control):
    return control.evaluate("control => control === document.activeElement")


def tab_to(page, control):
    for _ in range(30):
        if has_focus(control):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def turn_screen(page):
    size = page.viewport_size
    page.set_viewport_size({"width": size["height"], "height": size["width"]})
