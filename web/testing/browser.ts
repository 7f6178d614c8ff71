/** The little of a browser that the page's logic needs under Node. It has no elements, and draws nothing. */
import { afterEach, vi } from "vitest";

const page = new EventTarget();
const stored = new Map<string, string>();
const location = new URL("http://hayloft.test/");

function show(_state: unknown, _title: string, address: string): void {
  location.href = new URL(address, location).href;
}

const globals = {
  addEventListener: page.addEventListener.bind(page),
  removeEventListener: page.removeEventListener.bind(page),
  dispatchEvent: page.dispatchEvent.bind(page),
  document: Object.assign(new EventTarget(), { hidden: false, documentElement: {} }),
  history: { pushState: show, replaceState: show },
  localStorage: {
    get length() {
      return stored.size;
    },
    key: (index: number) => [...stored.keys()][index] ?? null,
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => void stored.set(key, value),
    removeItem: (key: string) => void stored.delete(key),
  },
  location,
  matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
  navigator: { languages: ["en"] },
  reportError: (error: unknown) => {
    throw error;
  },
  requestAnimationFrame: (draw: () => void) => setTimeout(draw),
};
for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);

afterEach(() => {
  stored.clear();
  vi.useRealTimers();
});
