import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Returns a ref for a board. When the focus rests on a control of the board that can no longer be used,
 * it moves on to the first hinted one. Focus that is anywhere else is left alone.
 */
export function useNextChoice() {
  const board = useRef<HTMLDivElement>(null);
  const before = useRef("");
  useLayoutEffect(() => {
    const hinted = [...(board.current?.querySelectorAll<HTMLElement>("[data-hint]") ?? [])];
    const offered = hinted.map((control) => control.dataset.testid).join();
    const spent = board.current?.querySelector(':focus[aria-disabled="true"]');
    // Only when the offer changes, so that a player may still look round the board.
    if (spent && offered !== before.current) hinted[0]?.focus({ preventScroll: true });
    before.current = offered;
  });
  return board;
}
