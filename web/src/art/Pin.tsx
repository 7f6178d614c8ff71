import type { ComponentChildren } from "preact";

interface Props {
  /** Where the children's origin goes, in percent of the backdrop. */
  x: number;
  y: number;
  scale?: number;
  /** Left out on narrow screens. */
  wide?: boolean;
  children: ComponentChildren;
}

/** Places a thing on a backdrop. It grows with the screen in steps, and is never stretched. */
export function Pin({ x, y, scale = 1, wide = false, children }: Props) {
  return (
    <svg aria-hidden="true" x={`${x}%`} y={`${y}%`}>
      <g class={wide ? "a-pin a-wide" : "a-pin"}>
        <g transform={`scale(${scale})`}>{children}</g>
      </g>
    </svg>
  );
}
