/** The small things of the yard, each drawn round the origin at 100 to a square. */

import { GrainShapes } from "../../ui/art/Grain";
import { Line } from "../../ui/art/parts";
import { still } from "../../ui/art/still";

export function Grain({ x = 0, y = 0, turn = 0 }) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn}) scale(.7) translate(-20 -20)`}>
      <GrainShapes />
    </g>
  );
}

/** A grain for a heap of many. Turning each one where it lies would cost work in every frame. */
export const TiltedGrain = still([-14, -14, 28, 28], ({ turn }: { turn: number }) => <Grain turn={turn} />);

const SCATTERED = [
  [0, 0, 25],
  [-16, 5, -35],
  [-6, -13, -10],
  [12, -12, 50],
  [-23, -11, -60],
];

/** Grains lying together. Five stand for any more. */
export function Grains({ count }: { count: number }) {
  return (
    <>
      {SCATTERED.slice(0, count)
        .reverse()
        .map(([x, y, turn]) => (
          <Grain key={turn} x={x} y={y} turn={turn} />
        ))}
    </>
  );
}

const PETALS = ["#fff", "#5aa9f0", "#f2617a"];

/** Its colour tells how many grow on its square, for a child who cannot count them yet. */
export function Flower({ x = 0, y = 0, of = 1 }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M0 2Q14 4 15 16 3 16 0 2M0 2Q-13 5-13 15-2 15 0 2" fill="#5c9e2c" />
      {[0, 72, 144, 216, 288].map((turn) => (
        <circle key={turn} cy="-7.6" r="6.2" transform={`rotate(${turn})`} fill={PETALS[of - 1]} />
      ))}
      <circle r="4.8" fill={of === 1 ? "#f2913d" : "#fff6d6"} />
    </g>
  );
}

export function Feather() {
  return (
    <g transform="rotate(48)">
      <path
        d="M0 14C-11 8-11-4-8-9l4 3-3-7C-5-19-2-22 1-24 9-15 10-7 9-2L4 0l4 3C7 8 4 12 0 14z"
        fill="#3d4266"
      />
      <Line d="M0-14V13" colour="#9aa2cf" width={1.6} />
      <Line d="M0 13v9" colour="#3d4266" width={2.4} />
    </g>
  );
}

export function Caterpillar() {
  return (
    <>
      {[6, 1, -4, 1, 5].map((y, i) => (
        <g key={String(i)} transform={`translate(${26 - i * 11} ${y})`}>
          <Line d="M-2 7v5M3 7v5" colour="#39722a" width={2} />
          <circle r="8.5" fill={i % 2 ? "#7cc242" : "#4fa53a"} />
          <circle cy="-3" r="2" fill="#f4f7b0" />
        </g>
      ))}
      <Line d="M-31-12l-4-8M-23-12l3-8" width={2} />
      <circle cx="-27" cy="-3" r="11" fill="#f07f4a" />
      <circle cx="-31" cy="-5" r="1.8" fill="#38241a" />
      <circle cx="-23" cy="-5" r="1.8" fill="#38241a" />
      <Line d="M-31 1q4 4 8 0" width={1.6} />
    </>
  );
}

/** One step, toes up and 34 long. It is a child's foot, as a hen's looks like an arrow that points backwards. */
export function Footprint({ colour = "var(--turn)" }) {
  return (
    <g fill={colour}>
      <path d="M-8-3c0-8 17-7 17 2 0 6-4 8-4 13 0 8-12 8-11 0 0-4 3-6 1-9-1-2-3-3-3-6z" />
      <circle cx="-6" cy="-13.5" r="3.8" />
      <circle cx="1.5" cy="-14" r="2.7" />
      <circle cx="7" cy="-11.5" r="2.3" />
      <circle cx="11" cy="-7.5" r="2" />
    </g>
  );
}
