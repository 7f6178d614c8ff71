import { Cell } from "../kit/store";

/** The address on screen. */
export const path = new Cell(location.pathname);

addEventListener("popstate", () => {
  path.value = location.pathname;
});

/** Shows another screen. With `replace`, the browser's back button skips the present one. */
export function go(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  path.value = to;
}
