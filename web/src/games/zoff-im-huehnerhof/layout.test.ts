import { expect, test } from "vitest";
import { type Edges, isInside, overlaps, SCREENS } from "../../../testing/screens";
import { type Box, layOut, storeBox } from "./layout";

const YARD: Box = [0, 0, 6, 6];

test.each(SCREENS)("yard, farmer and stores fit $width × $height without overlap", ({ width, height }) => {
  const layout = layOut(width, height);
  const { unit, origin } = layout;
  const edges = ([x, y, across, down]: Box): Edges => {
    const [left, top] = [origin[0] + x * unit, origin[1] + y * unit];
    return [left, top, left + across * unit, top + down * unit];
  };
  for (const players of [2, 3, 4]) {
    const stores = Array.from({ length: players }, (_, seat) => storeBox(layout, seat, players));
    const boxes = [YARD, layout.farmer, layout.fence, ...stores].map(edges);
    expect(boxes.filter((box) => !isInside(box, [0, 0, width, height]))).toEqual([]);
    expect(overlaps(boxes)).toEqual([]);
  }
  expect(unit).toBeGreaterThanOrEqual(Math.min(width, height) > 320 ? 44 : 40);
});
