import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Hand } from "../../ui/art/Hand";
import "./pointer.css";

interface Props {
  /** A selector, looked for under this component's parent. */
  at: string | undefined;
  class: string;
  children?: ComponentChildren;
}

/** A box that lies over another element wherever that goes, and fades while there is none. */
export function Over({ at, class: name, children }: Props) {
  const own = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let frame = 0;
    const follow = () => {
      const [box, parent] = [own.current, own.current?.parentElement];
      if (!box || !parent) return;
      const to = at ? parent.querySelector(at)?.getBoundingClientRect() : undefined;
      box.style.opacity = to?.width ? "1" : "0";
      if (to?.width) {
        const from = parent.getBoundingClientRect();
        box.style.transform = `translate(${to.x + to.width / 2 - from.x}px, ${to.y + to.height / 2 - from.y}px)`;
        box.style.setProperty("--width", `${to.width}px`);
        box.style.setProperty("--height", `${to.height}px`);
      }
      if (at) frame = requestAnimationFrame(follow);
    };
    follow();
    return () => cancelAnimationFrame(frame);
  }, [at]);
  return (
    <div ref={own} class={`over ${name}`} aria-hidden="true">
      {children}
    </div>
  );
}

export function Pointer({ at, pressing = false }: { at: string | undefined; pressing?: boolean }) {
  return (
    <Over at={at} class={pressing ? "over-hand pressing" : "over-hand"}>
      <i />
      <Hand colour="#7c4dcc" pose="point" />
    </Over>
  );
}
