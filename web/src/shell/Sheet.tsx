import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Glyph } from "./Glyph";
import { tap } from "./knobs";
import { t } from "./text";

/** A panel over the screen, open for as long as it is drawn. Its tick, Escape or a tap beside it closes it. */
export function Sheet(props: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const close = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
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
        <button type="button" class="knob go" data-testid="done" aria-label={t("done")} {...tap(close)}>
          <Glyph name="tick" />
        </button>
      </header>
      <div class="sheet-body">{props.children}</div>
    </dialog>
  );
}
