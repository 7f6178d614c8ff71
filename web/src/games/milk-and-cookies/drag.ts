import { useLayoutEffect, useState } from "preact/hooks";
import type { Layout, Point } from "./layout";

/** Carrying the cookie to a glass, for a child who would rather do that than tap. Let go elsewhere, it returns. */
export function useDrag(layout: Layout, allowed: boolean, drop: (glass: number, time: number) => void) {
  const [held, hold] = useState<{ finger: number; from: Point; by: Point } | null>(null);
  // At once: an effect that ran a frame later would drop a cookie picked up in between.
  useLayoutEffect(() => hold(null), [allowed, layout]);

  const { hover, glasses } = layout;
  const glassAt = (by: Point) => {
    // The cookie waits between two glasses, so a mere touch must not choose one.
    if (Math.hypot(by.x, by.y) < hover.width * 0.4) return undefined;
    const found = glasses.findIndex(
      ({ x, y, width, height }) =>
        Math.abs(hover.x + by.x - x) < width * 0.56 &&
        Math.abs(hover.y + by.y - y + height * 0.2) < height * 0.8,
    );
    return found < 0 ? undefined : found;
  };
  const since = (from: Point, event: PointerEvent) => ({
    x: event.clientX - from.x,
    y: event.clientY - from.y,
  });
  const by = allowed ? held?.by : undefined;

  return {
    by,
    glass: by && glassAt(by),
    handlers: {
      onPointerDown(event: PointerEvent) {
        if (event.button !== 0) return;
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        hold({ finger: event.pointerId, from: { x: event.clientX, y: event.clientY }, by: { x: 0, y: -8 } });
      },
      onPointerMove(event: PointerEvent) {
        if (held?.finger === event.pointerId) hold({ ...held, by: since(held.from, event) });
      },
      onPointerUp(event: PointerEvent) {
        if (held?.finger !== event.pointerId) return;
        hold(null);
        const glass = glassAt(since(held.from, event));
        if (glass !== undefined) drop(glass, event.timeStamp);
      },
      onPointerCancel(event: PointerEvent) {
        if (held?.finger === event.pointerId) hold(null);
      },
    },
  };
}
