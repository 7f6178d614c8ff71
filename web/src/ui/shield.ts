/** Children tap twice. The second tap must not press whatever the first has brought up under the finger. */

const DOUBLE_TAP_MS = 500;
/** A touch longer ago than this did not cause the change. */
const RECENT_MS = 1000;
/** Each further tap keeps the shield up, but only so many times. */
const MOST_TAPS = 3;
const RADIUS = 64;

let last: { x: number; y: number; at: number } | null = null;
let standing: HTMLElement | null = null;

for (const kind of ["pointerdown", "pointerup"] as const)
  addEventListener(
    kind,
    ({ clientX: x, clientY: y }) => {
      last = { x, y, at: performance.now() };
    },
    true,
  );

/** Call it as the screen changes. For a moment, an unseen disc takes the touches where the last one fell. */
export function shieldLastTouch(): void {
  if (!last || performance.now() - last.at > RECENT_MS) return;
  standing?.remove();
  const shield = document.createElement("div");
  standing = shield;
  shield.dataset.testid = "shield";
  shield.style.cssText = `position: fixed; inset: 0; z-index: 2000; touch-action: none;
    clip-path: circle(${RADIUS}px at ${last.x}px ${last.y}px)`;
  // Nothing outside an open sheet can be touched.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(shield);
  const life = shield.animate([], DOUBLE_TAP_MS);
  life.onfinish = () => shield.remove();
  let taps = 0;
  shield.onpointerdown = () => {
    if (++taps < MOST_TAPS) life.currentTime = 0;
  };
  // A finger that stays down longer than the shield must not click what lies beneath as it lifts.
  shield.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}
