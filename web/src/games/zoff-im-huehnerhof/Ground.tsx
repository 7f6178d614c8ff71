import { Caterpillar, Feather, Flower } from "./things";
import type { Point, Square } from "./yard";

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
export function Ground({ squares }: { squares: Square[] }) {
  return (
    <svg class="zoff-ground" viewBox="0 0 600 600" aria-hidden="true">
      <rect x="-12" y="-6" width="624" height="626" rx="26" fill="#4a3222" opacity=".2" />
      <rect x="-12" y="-12" width="624" height="624" rx="26" fill="var(--turn)" />
      <rect x="-4" y="-4" width="608" height="608" rx="19" fill="#c9a468" />
      {squares.map(({ name, row, column, flowers, feather, caterpillar }) => (
        <g key={name} class="zoff-plot" transform={`translate(${column * 100} ${row * 100})`}>
          <rect
            x="2"
            y="2"
            width="96"
            height="96"
            rx="15"
            fill={(row + column) % 2 ? "#ecd49c" : "#cfe08f"}
          />
          <path
            d={
              (row * 2 + column) % 3 ? "M58 88h.1M86 58h.1M12 56h.1M48 56h.1" : "M88 84h.1M10 14h.1M52 62h.1"
            }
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
    </svg>
  );
}
