import { steady } from "../steady";

/** The cloth is this many pairs of stripes wide and long: choose a `--check` with which that fills the box. */
const PAIRS = 48;
const SIDE = 2 * PAIRS;
const stripes = (stripe: (at: number) => string) =>
  Array.from({ length: PAIRS }, (_, n) => stripe(2 * n)).join("");
const DOWN = stripes((x) => `M${x} 0h1v${SIDE}h-1z`);
const ACROSS = stripes((y) => `M0 ${y}h${SIDE}v1H0z`);

interface Props {
  colour: string;
  /** The opacity of one stripe. */
  strength: number;
}

/** A checked cloth, for a box that clips it. The style `--check` is a stripe's width. Shapes draw faster than gradients. */
export const Gingham = steady(function Gingham({ colour, strength }: Props) {
  const side = `calc(var(--check) * ${SIDE})`;
  return (
    <svg
      viewBox={`0 0 ${SIDE} ${SIDE}`}
      style={{ display: "block", width: side, height: side }}
      aria-hidden="true"
    >
      <path d={DOWN} fill={colour} fill-opacity={strength} />
      <path d={ACROSS} fill={colour} fill-opacity={strength} />
    </svg>
  );
});
