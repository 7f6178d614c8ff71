import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { shieldLastTouch } from "../shield";
import { Glyph } from "./Glyph";
import { tap } from "./knobs";
import { t } from "./text";

interface Props {
  title: string;
  /** It asks before something is done, so closing it means no: a cross takes the place of the tick. */
  asks?: boolean;
  /** What the tick alone does. Escape and a tap beside the sheet then mean no. */
  onTick?(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** A panel over the screen, open for as long as it is drawn. Its tick, Escape or a tap beside it closes it. */
export function Sheet(props: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const close = () => {
    dialog.current?.close();
    shieldLastTouch();
  };
  useLayoutEffect(() => {
    dialog.current?.showModal();
    shieldLastTouch();
    // By then the sheet is out of the page.
    return () => queueMicrotask(shieldLastTouch);
  }, []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={heading}
      onClose={props.onClose}
      // The key that was held to open the sheet must not go on to press its tick.
      onKeyDown={(event) =>
        event.repeat &&
        event.target instanceof HTMLButtonElement &&
        ["Enter", " "].includes(event.key) &&
        event.preventDefault()
      }
      onClick={(event) => event.target === dialog.current && close()}
    >
      <header>
        <h2 id={heading}>{props.title}</h2>
        <button
          type="button"
          class={props.asks ? "knob" : "knob go"}
          data-testid="done"
          aria-label={t(props.asks ? "close" : "done")}
          {...tap(() => {
            props.onTick?.();
            close();
          })}
        >
          <Glyph name={props.asks ? "cross" : "tick"} />
        </button>
      </header>
      <div class="sheet-body">{props.children}</div>
    </dialog>
  );
}
