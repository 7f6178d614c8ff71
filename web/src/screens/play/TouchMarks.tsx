import { useLayoutEffect, useRef } from "preact/hooks";
import { drawn, holdDrawingForAFrame } from "../../ui/drawing";
import { animate, stillness, stopAnimating } from "../../ui/motion";
import { steady } from "../../ui/steady";

const FINGERS = 6;
const MARK_MS = 350;

/**
 * Tells the browser that a touch on a control starts no gesture. Chromium otherwise holds back timers and the
 * server's answer for 100 ms while it waits to see. No click follows, so a board's controls act on pointer events.
 */
function claim(event: TouchEvent): void {
  if (event.cancelable && (event.target as Element).closest("button")) event.preventDefault();
}

function fade(ring: HTMLElement): void {
  const at = ring.style.transform;
  const grown = stillness.matches ? 1 : 1.5;
  ring.style.transform = "";
  animate(
    ring,
    [
      { transform: `${at} scale(1)`, opacity: 1 },
      { transform: `${at} scale(${grown})`, opacity: 0 },
    ],
    MARK_MS,
  );
}

/** A ring under each finger the moment that it comes down on the box that this is in. */
export const TouchMarks = steady(function TouchMarks() {
  const marks = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = marks.current?.parentElement;
    let count = 0;
    function mark({ clientX, clientY }: PointerEvent) {
      const ring = marks.current?.children[count++ % FINGERS] as HTMLElement;
      stopAnimating(ring);
      // Moving a layer is the least that a frame can do. Starting an animation is more, so that waits.
      ring.style.transform = `translate(${clientX}px, ${clientY}px)`;
      holdDrawingForAFrame();
      void drawn().then(() => fade(ring));
    }
    board?.addEventListener("pointerdown", mark, true);
    board?.addEventListener("touchstart", claim, { passive: false });
    return () => {
      board?.removeEventListener("pointerdown", mark, true);
      board?.removeEventListener("touchstart", claim);
    };
  }, []);
  return (
    <div ref={marks} class="touch-marks">
      {Array.from({ length: FINGERS }, (_, finger) => (
        <i key={finger} />
      ))}
    </div>
  );
});
