import { options } from "preact";

// On a slow tablet, drawing a board afresh takes several frames. So after a touch the next frame shows only
// the mark under the finger, and whatever else has changed is drawn straight after it.

let holding = false;
const released: (() => void)[] = [];
let waiting: (() => void) | null = null;

options.debounceRendering = (draw) => {
  if (holding) waiting = draw;
  else queueMicrotask(draw);
};

/** Draws what has been held back. */
function drawNow(): void {
  const draw = waiting;
  holding = false;
  waiting = null;
  draw?.();
  for (const go of released.splice(0)) go();
}

/** Resolves once the page holds everything that has changed so far. */
export function drawn(): Promise<void> {
  return holding ? new Promise((go) => released.push(go)) : Promise.resolve();
}

export function holdDrawingForAFrame(): void {
  holding = true;
  requestAnimationFrame(() => setTimeout(drawNow));
}

// Whatever the child does next must meet the page as it now is.
for (const input of ["pointerdown", "pointermove", "pointerup", "pointercancel", "keydown"])
  addEventListener(input, drawNow, true);
