import { useLayoutEffect, useRef } from "preact/hooks";
import { holdDrawingForAFrame } from "../kit/touchFirst";

const FINGERS = 3;
const MARK_MS = 350;

/** A ring under each finger the moment that it comes down on the box that this is in. */
export function TouchMarks() {
  const marks = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = marks.current?.parentElement;
    let count = 0;
    function mark({ clientX, clientY }: PointerEvent) {
      const at = `translate(${clientX}px, ${clientY}px)`;
      const grown = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : 1.5;
      const frames = [
        { transform: `${at} scale(1)`, opacity: 1 },
        { transform: `${at} scale(${grown})`, opacity: 0 },
      ];
      marks.current?.children[count++ % FINGERS]?.animate(frames, MARK_MS);
      holdDrawingForAFrame();
    }
    board?.addEventListener("pointerdown", mark, true);
    return () => board?.removeEventListener("pointerdown", mark, true);
  }, []);
  return (
    <div ref={marks} class="touch-marks">
      {Array.from({ length: FINGERS }, (_, finger) => (
        <i key={finger} />
      ))}
    </div>
  );
}
