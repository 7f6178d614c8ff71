import { useLayoutEffect } from "preact/hooks";

export type Click = "forward" | "back" | "third";

/** What presenters' clickers send. Their third button blanks a slide show, or starts one. */
const CLICKS: Record<string, Click> = {
  PageDown: "forward",
  ArrowRight: "forward",
  PageUp: "back",
  ArrowLeft: "back",
  ".": "third",
  b: "third",
  F5: "third",
};

/** Hears keys that nothing else has used, except under an open sheet. `hear` says whether it used the key. */
export function useClicker(hear: (click: Click | undefined, key: string) => boolean): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
      if (taken || event.repeat || document.querySelector("dialog[open]")) return;
      if (hear(CLICKS[event.key], event.key)) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}

/** Lets a clicker go through the board's controls and press one. Those that a hint would show come first. */
export function stepThrough(click: Click | undefined): boolean {
  const screen = document.querySelector(".winner-buttons, .pause") ?? document.querySelector(".table-board");
  const buttons = [...(screen?.querySelectorAll<HTMLElement>("button:not([aria-disabled=true])") ?? [])];
  const hinted = (button: HTMLElement) => Number(button.matches("[data-hint], .go"));
  buttons.sort((a, b) => hinted(b) - hinted(a));
  const at = buttons.indexOf(document.activeElement as HTMLElement);
  if (click === "third") buttons[at]?.click();
  else if (click) {
    const onward = [...buttons.slice(at + 1), ...buttons.slice(0, Math.max(at, 0))];
    // A button that is hidden takes no focus.
    for (const button of click === "back" ? onward.reverse() : onward) {
      button.focus();
      if (button === document.activeElement) break;
    }
  }
  return !!click;
}
