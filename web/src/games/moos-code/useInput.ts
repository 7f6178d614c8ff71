import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { drawn } from "../../ui/drawing";
import type { Kitchen } from "./kinds";
import type { Hands } from "./useHands";

type Root = RefObject<HTMLElement | null>;

/**
 * Each seat's key buzzes for it. A buzz, or an arrow key, brings the focus to the tiles. For those who play by
 * keys, the focus also follows as the pot and the tiles take each other's place.
 */
export function useKeys(table: Kitchen, hands: Hands, tapping: boolean, root: Root) {
  const byKeys = useRef(false);
  const focus = (what: string) => root.current?.querySelector<HTMLElement>(what)?.focus();
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      byKeys.current = true;
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || !hands.open) return;
      const seat = table.you.find((each) => hands.keyOf(each) === event.key.toLowerCase());
      const buzzed = seat !== undefined && hands.buzz(seat, event.timeStamp);
      const lost = event.key.startsWith("Arrow") && document.activeElement === document.body;
      if ((buzzed || lost) && !document.activeElement?.matches(".moo-tile")) focus(".moo-tile");
    };
    const point = () => {
      byKeys.current = false;
    };
    addEventListener("keydown", listen);
    addEventListener("pointerdown", point);
    return () => {
      removeEventListener("keydown", listen);
      removeEventListener("pointerdown", point);
    };
  });
  useLayoutEffect(() => {
    if (byKeys.current && document.activeElement === document.body)
      focus(tapping ? ".moo-peek" : ".moo-tile");
  }, [tapping]);
}

/** Marks a button with `data-pressed` while a finger is on it. `:active` comes late, and for one finger only. */
export function usePressed(root: Root) {
  useLayoutEffect(() => {
    const board = root.current;
    const pressed = new Map<number, Element | null>();
    const down = ({ pointerId, target }: PointerEvent) => {
      const button = (target as Element).closest("button");
      pressed.set(pointerId, button);
      void drawn().then(() => pressed.get(pointerId)?.setAttribute("data-pressed", ""));
    };
    const up = ({ pointerId }: PointerEvent) => {
      pressed.get(pointerId)?.removeAttribute("data-pressed");
      pressed.delete(pointerId);
    };
    board?.addEventListener("pointerdown", down, true);
    addEventListener("pointerup", up);
    addEventListener("pointercancel", up);
    return () => {
      board?.removeEventListener("pointerdown", down, true);
      removeEventListener("pointerup", up);
      removeEventListener("pointercancel", up);
    };
  }, []);
}
