/** The only code that reads or writes the page's own address. A route is a path such as `/new/moos-code`. */
import { ON_SITE } from "./site";
import { Cell } from "./store";

/** The site has no server to answer for its screens, so there a route stands after a `#`. */
const routeShown = () => (ON_SITE ? (/^#(\/[^#?]*)/.exec(location.hash)?.[1] ?? "/") : location.pathname);

/** The whole address of a route, for a link or a QR code. */
export const addressOfRoute = (route: string) =>
  ON_SITE ? `${location.origin}${location.pathname}#${route}` : location.origin + route;

/** The route on screen. */
export const path = new Cell(routeShown());

/** Going back takes a moment, in which a second tap must not go back again. */
let returning = false;

addEventListener("popstate", () => {
  returning = false;
  path.value = routeShown();
});

/** Shows another screen. With `replace`, the browser's back button skips the present one. */
export function go(to: string, { replace = false } = {}): void {
  if (replace) history.replaceState(history.state, "", addressOfRoute(to));
  else history.pushState({ from: path.value }, "", addressOfRoute(to));
  path.value = to;
}

/** Returns to the screen that this one was opened from, and leaves the browser's back button as it was there. */
export function goBack(to: string): void {
  if (returning) return;
  returning = history.state?.from === to;
  if (returning) history.back();
  else go(to, { replace: true });
}

export function reload(): void {
  location.reload();
}

/**
 * Calls `take` with the value of a `#name=value` at the end of the address, now and whenever one comes.
 * It leaves the address, so that it is neither on show nor bookmarked.
 */
export function onHandedOver(name: string, take: (value: string) => void): void {
  const look = () => {
    const [, found, value] = /#(\w+)=([\w-]+)[.,;!)]*$/.exec(location.hash) ?? [];
    if (found !== name || !value) return;
    history.replaceState(null, "", location.href.slice(0, location.href.lastIndexOf("#")));
    take(value);
  };
  look();
  addEventListener("hashchange", look);
}
