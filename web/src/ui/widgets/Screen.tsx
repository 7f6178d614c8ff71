import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { shieldLastTouch } from "../shield";
import { t } from "./text";

/** One whole screen. It takes the focus as it appears, so keys and screen readers start from its top. */
export function Screen(props: { class: string; title?: string; children: ComponentChildren }) {
  const main = useRef<HTMLElement>(null);
  const title = props.title ? `${props.title} · ${t("name")}` : t("name");
  useLayoutEffect(() => main.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(shieldLastTouch, []);
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <main ref={main} class={`screen ${props.class}`} tabIndex={-1}>
      {props.children}
    </main>
  );
}
