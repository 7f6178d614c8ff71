import { type ComponentChildren, render } from "preact";
import { useEffect } from "preact/hooks";

/** Draws `pieces` once, unseen, so that their icons and still images are loaded before a move brings them on. */
export function useRehearsal(pieces: () => ComponentChildren): void {
  useEffect(() => {
    const timer = setTimeout(() => {
      const wings = document.createElement("div");
      render(pieces(), wings);
      render(null, wings);
    });
    return () => clearTimeout(timer);
  }, []);
}
