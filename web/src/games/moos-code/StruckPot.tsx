import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { animate, stillness } from "../../ui/motion";
import { SoupPot } from "./props";
import type { Pot } from "./usePot";

const JOLTS: Record<string, [Keyframe[], KeyframeAnimationOptions]> = {
  tap: [
    [{ transform: "translateY(4%) scale(1.06, 0.92)" }, { transform: "none" }],
    { duration: 200, easing: "ease-out" },
  ],
  stir: [
    [0, -4, 0, 4, 0].map((turn) => ({ transform: `rotate(${turn}deg)` })),
    { duration: 600, easing: "ease-in-out" },
  ],
};

/** The pot, jolted by each stroke. It stays mounted: WebKit draws a fresh one a few frames late. */
export function StruckPot({ pot, children }: { pot: Pot; children?: ComponentChildren }) {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const jolt = pot.stroke && JOLTS[pot.stroke];
    if (jolt && !stillness.matches) animate(box.current, ...jolt);
  }, [pot.strokes, pot.stroke]);
  return (
    <span ref={box} class="moo-pot" data-stroke={pot.stroke ?? undefined}>
      <SoupPot />
      {children}
      {pot.flashing && <i class="moo-knock" />}
    </span>
  );
}
