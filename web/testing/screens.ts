/** Screens that a board must fit: phones, tablets and a laptop, upright and on their side. */
export const SCREENS = [
  [320, 568],
  [390, 844],
  [768, 1024],
  [820, 1180],
  [800, 1366],
].flatMap(([short = 0, long = 0]) => [
  { width: short, height: long },
  { width: long, height: short },
]);

/** The height of the corner buttons' strip. */
export const BAR = 64;

export type Edges = readonly [left: number, top: number, right: number, bottom: number];

/** Rounding may put an edge this far out. */
const SLACK = 0.001;

export const isInside = (inner: Edges, outer: Edges) =>
  inner[0] >= outer[0] - SLACK &&
  inner[1] >= outer[1] - SLACK &&
  inner[2] <= outer[2] + SLACK &&
  inner[3] <= outer[3] + SLACK;

/** The pairs of these boxes that overlap, by index. */
export function overlaps(boxes: Edges[]): [number, number][] {
  const meet = (a: Edges, b: Edges) =>
    Math.min(a[2], b[2]) - Math.max(a[0], b[0]) > SLACK &&
    Math.min(a[3], b[3]) - Math.max(a[1], b[1]) > SLACK;
  return boxes.flatMap((a, i) =>
    boxes.flatMap((b, j): [number, number][] => (i < j && meet(a, b) ? [[i, j]] : [])),
  );
}
