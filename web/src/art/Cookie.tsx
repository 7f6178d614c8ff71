import { type ArtProps, Figure, Line } from "./parts";

const DOUGH =
  "M50 4q14-1 23 6 13 5 17 18 8 11 6 23 0 14-8 23-6 13-19 16-12 7-24 4-14-1-22-10Q10 77 7 64 1 52 6 40q2-14 14-22Q32 5 50 4z";
const CHIPS = [
  [34, 28, 10],
  [64, 25, 70],
  [50, 50, 130],
  [23, 54, 200],
  [77, 52, 260],
  [40, 74, 40],
  [65, 73, 310],
];

/** A chocolate-chip cookie from above. The viewBox is 100 × 100. */
export function Cookie({ class: extra }: ArtProps) {
  return (
    <Figure name="cookie" size={[100, 100]} class={extra}>
      <path d={DOUGH} fill="#c98741" transform="translate(0 2)" />
      <path d={DOUGH} fill="#ebb56b" transform="translate(2.5 1.5) scale(.94)" />
      <Line d="M17 38q2-8 7-13M36 15q6-3 13-3" colour="#f9d9a0" width={4} />
      <Line d="M49 33h0M66 41h0M34 46h0M53 66h0M26 69h0M80 37h0M53 82h0" colour="#c98741" />
      {CHIPS.map(([x, y, turn]) => (
        <path
          key={turn}
          d="M-6-4q5-5 11-1 4 5 0 10-6 3-11-1-2-4 0-8z"
          fill="#5f3722"
          transform={`translate(${x} ${y}) rotate(${turn})`}
        />
      ))}
    </Figure>
  );
}
