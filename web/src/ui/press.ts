/** Whether the browser's click is the tail of a touch-down that has already been acted on. */
let pointerIsLast = false;
addEventListener(
  "pointerdown",
  () => {
    pointerIsLast = true;
  },
  true,
);
addEventListener(
  "keydown",
  () => {
    pointerIsLast = false;
  },
  true,
);

/**
 * Props that make a button act on touch-down, for any finger, and still work by keyboard and screen reader.
 * `at` is when it was touched, as a `performance.now()` time.
 */
export function press(action: (at: number, event: Event) => void) {
  return {
    onPointerDown(event: PointerEvent) {
      if (event.button === 0) action(event.timeStamp, event);
    },
    onClick(event: MouseEvent) {
      if (event.detail === 0 || !pointerIsLast) action(event.timeStamp, event);
    },
  };
}
