/** The yard as the view describes it. A point is in squares from the yard's top left corner. */
import type { View } from "./messages.gen";

export type Point = readonly [x: number, y: number];

export interface Square {
  /** Its name in a move. */
  name: string;
  row: number;
  column: number;
  flowers: number;
  feather: boolean;
  caterpillar: boolean;
}

export function squaresOf(yard: View["yard"]): Square[] {
  return yard.flatMap((line, row) =>
    line.split(/\s+/).flatMap((marks, column) => {
      if (marks === "#") return [];
      const flowers = Number.parseInt(marks, 10) || 0;
      const [feather, caterpillar] = [marks.includes("f"), marks.includes("c")];
      return [{ name: `${row},${column}`, row, column, flowers, feather, caterpillar }];
    }),
  );
}

export function middle(square: string): Point {
  const [row = 0, column = 0] = square.split(",").map(Number);
  return [column + 0.5, row + 0.5];
}

export function nearest(squares: Square[], [x, y]: Point): string {
  const distance = ({ row, column }: Square) => Math.hypot(column + 0.5 - x, row + 0.5 - y);
  return squares.reduce((best, square) => (distance(square) < distance(best) ? square : best)).name;
}

/** Where a seat's chicken stands. In the coop they look out of the window and the door, first home first. */
export function perch(view: View, seat: number, place = view.hens[seat] ?? "roof"): Point {
  if (place === "roof") return [1.5 + (seat - (view.hens.length - 1) / 2) * 0.76, -0.74];
  if (place !== "home") return middle(place);
  const order = view.home.includes(seat) ? view.home.indexOf(seat) : view.home.length;
  return [[0.54, 1.52, 2, 2.48][order] ?? 2, order ? 0.68 : 0.5];
}

/** Where a grain that missed `aim` is shown to fall: on the coop or over the edge, whichever is nearest. */
export function astray(aim: string): Point {
  const [x, y] = middle(aim);
  const spots: Point[] = [
    [Math.min(x, 2.6), 0.1],
    [-0.14, y],
    [6.14, y],
    [x, -0.25],
    [x, 6.25],
  ];
  const distance = (spot: Point) => Math.hypot(spot[0] - x, spot[1] - y);
  return spots.reduce((best, spot) => (distance(spot) < distance(best) ? spot : best));
}

/** A shortest line of squares from `from` to a door, without `from`. It only points the way: hens are ignored. */
export function wayHome(squares: Square[], doors: string[], from: string): string[] {
  const ways = new Map([[from, [] as string[]]]);
  for (const [place, way] of ways) {
    if (doors.includes(place)) return way;
    const [x, y] = middle(place);
    for (const { name, row, column } of squares) {
      const beside = Math.abs(column + 0.5 - x) + Math.abs(row + 0.5 - y) === 1;
      if (beside && !ways.has(name)) ways.set(name, [...way, name]);
    }
  }
  return [];
}
