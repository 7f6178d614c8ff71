/** When a board's changes are drawn. On a slow tablet each drawing takes most of a frame, or more. */
import { options } from "preact";

/** Stands for the hold that is on, so that the late end of an earlier one leaves it alone. */
let hold: object | null = null;
const released: (() => void)[] = [];
let waiting: (() => void) | null = null;

options.debounceRendering = (draw) => {
  if (hold) waiting = draw;
  else queueMicrotask(draw);
};

/** Draws what has been held back. */
function drawNow(): void {
  const draw = waiting;
  hold = waiting = null;
  draw?.();
  for (const go of released.splice(0)) go();
}

/** Starts a hold, and returns what ends it. */
function startHold(): () => void {
  const mine = {};
  hold = mine;
  return () => {
    if (hold === mine) drawNow();
  };
}

/** Resolves once the page holds everything that has changed so far. */
export function drawn(): Promise<void> {
  return hold ? new Promise((go) => released.push(go)) : Promise.resolve();
}

/** After a touch the next frame shows only the mark under the finger. All else is drawn straight after it. */
export function holdDrawingForAFrame(): void {
  const end = startHold();
  requestAnimationFrame(() => setTimeout(end));
}

/** Unlike a timer, a message is not put off in a hidden tab. */
const nextTask = new MessageChannel();

/** Draws the rest of this task's changes as one, before the next frame. Preact would draw at every `await`. */
export function gatherChanges(): void {
  if (hold) return;
  const end = startHold();
  nextTask.port1.onmessage = end;
  nextTask.port2.postMessage(null);
  requestAnimationFrame(end);
}

// Whatever the child does next must meet the page as it now is.
for (const input of ["pointerdown", "pointermove", "pointerup", "pointercancel", "keydown"])
  addEventListener(input, drawNow, true);
