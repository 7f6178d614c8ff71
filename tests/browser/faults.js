// What a parent would frown at on the screen as it stands: a list of sentences, empty if nothing.
({ forChildren, scrolls }) => {
  const root =
    [...document.querySelectorAll("dialog[open]")].at(-1) ??
    document.querySelector("[data-testid=winner]") ??
    document.body;
  const name = (element) => element.dataset.testid ?? element.ariaLabel ?? element.textContent.slice(0, 30);
  const shown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".unseen, [inert]");
  const beyond = (box, frame, down = true) =>
    box.left < frame.left - 1.5 ||
    box.right > frame.right + 1.5 ||
    (down && (box.top < frame.top - 1.5 || box.bottom > frame.bottom + 1.5));
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const least = forChildren && Math.min(innerWidth, innerHeight) >= 700 ? 76 : 44;
  const faults = [];

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || (!scrolls && page.scrollHeight > innerHeight)) {
    faults.push("the page scrolls");
  }
  for (const control of [...root.querySelectorAll("button, input, select")].filter(shown)) {
    const target = control.closest(".house-tick") ?? control; // a tick box is touched by its whole label
    const size = Math.min(target.offsetWidth, target.offsetHeight);
    // The switch between two letters of a word is one letter wide, so it is held to WCAG's 24 px.
    if (size < (control.closest(".words-split") ? 24 : least)) faults.push(`${name(control)} is only ${size} px`);
    if (beyond(control.getBoundingClientRect(), screen, !scrolls)) faults.push(`${name(control)} is off screen`);
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (/\{\w+\}|undefined|NaN|\[object/.test(text.data)) faults.push(`"${text.data}" is unfinished`);
    if (!text.data.trim() || !shown(text.parentElement)) continue;
    const range = new Range();
    range.selectNodeContents(text);
    const box = range.getBoundingClientRect();
    // A player's own name may be cut short with an ellipsis.
    if (!box.width || getComputedStyle(text.parentElement).textOverflow === "ellipsis") continue;
    const holder = text.parentElement.closest("dialog, p, h1, h2, h3, label, li, td, th, .big, .door");
    if (beyond(box, screen, !scrolls) || (holder && beyond(box, holder.getBoundingClientRect(), false))) {
      faults.push(`"${text.data}" overflows`);
    }
  }
  return faults;
};
