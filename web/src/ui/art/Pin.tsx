import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";

/** The screen that a backdrop is drawn for. */
export const Room = createContext({ narrow: false, zoom: 1 });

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
  const { narrow, zoom } = useContext(Room);
  if (wide && narrow) return null;
  return (
    <svg aria-hidden="true" x={`${x}%`} y={`${y}%`} overflow="visible">
      <g transform={`scale(${scale * zoom})`}>{children}</g>
    </svg>
  );
}
