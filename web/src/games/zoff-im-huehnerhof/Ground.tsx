import { still } from "../../ui/art/still";
import { steady } from "../../ui/steady";
import { Coop } from "./Coop";
import { Caterpillar, Feather, Flower } from "./things";
import { type Point, squaresOf } from "./yard";

const BEDS: Point[][] = [
  [],
  [[36, 34]],
  [
    [26, 30],
    [60, 25],
  ],
  [
    [21, 36],
    [49, 21],
    [78, 32],
  ],
];

/** The yard's squares and what grows on them. The lower right of each is left clear for grain. */
const Plots = still([-4, -4, 608, 608], ({ yard }: { yard: string[] }) => (
  <>
    <rect x="-4" y="-4" width="608" height="608" rx="19" fill="#c9a468" />
    {squaresOf(yard).map(({ name, row, column, flowers, feather, caterpillar }) => (
      <g key={name} transform={`translate(${column * 100} ${row * 100})`}>
        <rect x="2" y="2" width="96" height="96" rx="15" fill={(row + column) % 2 ? "#ecd49c" : "#cfe08f"} />
        <path
          d={(row * 2 + column) % 3 ? "M58 88h.1M86 58h.1M12 56h.1M48 56h.1" : "M88 84h.1M10 14h.1M52 62h.1"}
          stroke="#4a3222"
          stroke-width="4"
          stroke-linecap="round"
          opacity=".1"
        />
        {BEDS[flowers]?.map(([x, y]) => (
          <Flower key={x} x={x} y={y} of={flowers} />
        ))}
        {feather && (
          <g transform={flowers ? "translate(28 73)" : "translate(42 44) scale(1.3)"}>
            <Feather />
          </g>
        )}
        {caterpillar && (
          <g transform="translate(50 34)">
            <Caterpillar />
          </g>
        )}
      </g>
    ))}
  </>
));

/** While a throw is awaited, these make every square look like a button. */
const Outlines = still([0, 0, 600, 600], ({ yard }: { yard: string[] }) => (
  <g fill="none" stroke="#fff" stroke-width="4.5">
    {squaresOf(yard).map(({ name, row, column }) => (
      <rect key={name} x={column * 100 + 2.25} y={row * 100 + 2.25} width="95.5" height="95.5" rx="14" />
    ))}
  </g>
));

interface Props {
  yard: string[];
  /** The colour of whoever's turn it is. */
  colour: string;
  /** A throw is awaited from this device. */
  aiming: boolean;
  fox: boolean;
}

/** What everything else stands on. */
export const Ground = steady(function Ground({ yard, colour, aiming, fox }: Props) {
  return (
    <>
      <div class="zoff-rim" style={{ background: colour }} />
      <svg class="zoff-ground" viewBox="0 0 600 600" aria-hidden="true">
        <Plots yard={yard} />
      </svg>
      <Coop open={fox} />
      <svg class="zoff-ground" viewBox="0 0 600 600" aria-hidden="true" style={{ opacity: Number(aiming) }}>
        <Outlines yard={yard} />
      </svg>
    </>
  );
});
