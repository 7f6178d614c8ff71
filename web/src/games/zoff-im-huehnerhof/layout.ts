/** Where things go round the yard. All is measured in squares, and a square is the stage's `1em`. */
import type { Point } from "./yard";

export type Box = readonly [x: number, y: number, width: number, height: number];

interface Plan {
  bounds: Box;
  /** The stretch of fence from the red line to the blue. */
  fence: Box;
  /** The size of the fox, who waits beyond the blue line. */
  fox: number;
  farmer: Box;
  /** The strip that the stores share, along its longer side. */
  stores: Box;
  /** The middles of a walk's count of steps, and of its buttons. */
  steps: Point;
  back: Point;
  stay: Point;
}

/** The roomiest of each orientation comes first. */
const PLANS: Plan[] = [
  {
    bounds: [-2.5, -1.42, 11.35, 7.68],
    fence: [3.25, -0.78, 3.3, 0.62],
    fox: 1.45,
    farmer: [6.05, 1.5, 2.35, 2.35],
    stores: [-2.36, -0.1, 2.05, 6.2],
    steps: [7.47, 4.35],
    back: [6.85, 5.4],
    stay: [8.1, 5.4],
  },
  {
    bounds: [-2.6, -1.1, 13.9, 7.22],
    fence: [6.3, 0.3, 3.4, 0.75],
    fox: 1.5,
    farmer: [6.3, 1.3, 2.8, 2.8],
    stores: [-2.45, -0.3, 2.05, 6.4],
    steps: [7.8, 4.55],
    back: [7.2, 5.55],
    stay: [8.7, 5.55],
  },
  {
    bounds: [-0.16, -3.3, 6.32, 12.85],
    fence: [0.1, -1.95, 4.3, 0.8],
    fox: 1.55,
    farmer: [1.75, 6.15, 2.15, 2.15],
    stores: [-0.05, 8.4, 6.1, 0.98],
    steps: [2.93, 7.88],
    back: [0.8, 7.25],
    stay: [5.2, 7.25],
  },
  {
    bounds: [-0.16, -1.5, 6.32, 10.48],
    fence: [3.15, -0.75, 2.1, 0.6],
    fox: 0.95,
    farmer: [1.95, 6.12, 1.7, 1.7],
    stores: [-0.05, 7.88, 6.1, 0.92],
    steps: [2.9, 7.4],
    back: [0.8, 6.98],
    stay: [5.2, 6.98],
  },
];

export interface Layout extends Plan {
  /** Pixels to a square. */
  unit: number;
  /** The yard's top left corner, in pixels from that of the room. */
  origin: Point;
}

export function layOut(width: number, height: number): Layout {
  const unitOf = ({ bounds }: Plan) => Math.min(width / bounds[2], height / bounds[3]);
  const largest = Math.max(...PLANS.map(unitOf));
  // A roomier plan is worth slightly smaller squares, unless they are small already.
  const plan = PLANS.find((each) => unitOf(each) >= largest * (largest > 52 ? 0.92 : 1)) as Plan;
  const unit = unitOf(plan);
  const [x, y, across, down] = plan.bounds;
  return { ...plan, unit, origin: [width / 2 - (x + across / 2) * unit, height / 2 - (y + down / 2) * unit] };
}

export function storeBox({ stores: [x, y, width, height] }: Layout, seat: number, players: number): Box {
  const upright = height > width;
  const share = Math.min((upright ? height : width) / players, upright ? 1.9 : 2.4);
  const start = (seat - players / 2) * share;
  return upright
    ? [x, y + height / 2 + start + share / 2 - 0.66, width, 1.32]
    : [x + width / 2 + start + 0.06, y, share - 0.12, height];
}

export function centre([x, y, width, height]: Box): Point {
  return [x + width / 2, y + height / 2];
}

/** The bowl of the farmer's ladle, where each throw starts. */
export function ladle({ farmer: [x, y, width, height] }: Layout): Point {
  return [x + width * 0.76, y + height * 0.24];
}

export function boxStyle([x, y, width, height]: Box) {
  return { left: `${x}em`, top: `${y}em`, width: `${width}em`, height: `${height}em` };
}

export function moved([x, y]: Point): string {
  return `translate(${x}em, ${y}em)`;
}
