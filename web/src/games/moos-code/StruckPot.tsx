import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SoupPot } from "./props";
import type { Pot } from "./usePot";

/** The pot, jolted by each stroke. It stays mounted: WebKit draws a fresh one a few frames late. */
export function StruckPot({ pot, children }: { pot: Pot; children?: ComponentChildren }) {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element || !pot.strokes) return;
    element.removeAttribute("data-stroke");
    element.getAnimations(); // brings styles up to date, so that the same stroke starts afresh
    if (pot.stroke) element.dataset.stroke = pot.stroke;
  }, [pot.strokes, pot.stroke]);
  return (
    <span ref={box} class="moo-pot">
      <SoupPot />
      {children}
      {pot.stroke === "tap" && <i class="moo-knock" />}
    </span>
  );
}
