import { expect, test } from "vitest";
import { BAR, type Edges, isInside, overlaps, SCREENS } from "../../../testing/screens";
import { type Box, cookieSpots, layoutFor, nextSpot, PLACE } from "./layout";

const edges = ({ x, y, width, height }: Box): Edges => [
  x - width / 2,
  y - height / 2,
  x + width / 2,
  y + height / 2,
];

test.each(SCREENS)("glasses and places fit $width × $height, apart and large enough", ({ width, height }) => {
  for (const players of [2, 3, 4]) {
    const { glasses, places } = layoutFor(width, height, BAR, players);
    const boxes = [...glasses, ...places];
    expect(places).toHaveLength(players);
    expect(boxes.filter((box) => !isInside(edges(box), [0, BAR, width, height]))).toEqual([]);
    expect(overlaps(boxes.map(edges))).toEqual([]);
    expect(Math.min(...boxes.map((box) => box.width))).toBeGreaterThanOrEqual(44);
  }
});

test("a plate shows each of up to 17 cookies in a spot of its own", () => {
  for (let count = 0; count <= 17; count++) {
    const spots = cookieSpots(count);
    expect(spots).toHaveLength(count);
    for (const [index, spot] of spots.entries()) {
      for (const other of spots.slice(0, index)) {
        expect(Math.hypot(spot.x - other.x, spot.y - other.y)).toBeGreaterThan(spot.size * 0.95);
      }
    }
  }
});

test("the first cookie lands in the middle of the plate, at the place's scale", () => {
  const place = { x: 500, y: 300, width: PLACE.width * 2, height: PLACE.height * 2 };
  expect(nextSpot(place, 0, null)).toEqual({ x: 500, y: 316, width: 72, height: 72 });
});
