import { expect, test } from "vitest";
import { BAR, type Edges, isInside, overlaps, SCREENS } from "../../../testing/screens";
import { type Box, layOut, middle, tileAt } from "./layout";

const edges = ({ x, y, w, h }: Box): Edges => [x, y, x + w, y + h];

test.each(SCREENS)("wall, tiles and mats fit $width × $height without overlap", ({ width, height }) => {
  for (const count of [5, 9, 17]) {
    for (let players = 1; players <= 6; players++) {
      const { wall, tiles, places, cloth } = layOut(width, height, BAR, count, players);
      const boxes = [wall, ...tiles, ...places.map(({ mat }) => mat)].map(edges);
      expect([tiles.length, places.length]).toEqual([count, players]);
      expect(boxes.filter((box) => !isInside(box, [0, 0, width, height]))).toEqual([]);
      expect(tiles.filter((tile) => !isInside(edges(tile), edges(cloth)))).toEqual([]);
      expect(overlaps(boxes)).toEqual([]);
    }
  }
});

test("on a tablet the players sit round the table in playing order", () => {
  const { places } = layOut(1024, 768, BAR, 17, 6);
  expect(places.map(({ side }) => side)).toEqual(["left", "left", "bottom", "bottom", "right", "right"]);
  const heights = places.map(({ hand }) => hand.y);
  expect(heights[0]).toBeLessThan(heights[1] ?? 0);
  expect(heights[4]).toBeGreaterThan(heights[5] ?? 0);
});

test("a point finds its tile, also just beside it, and none on the wall", () => {
  const { tiles, wall } = layOut(1024, 768, BAR, 17, 2);
  for (const [index, tile] of tiles.entries()) {
    expect(tileAt(tiles, middle(tile))).toBe(index);
    expect(tileAt(tiles, { x: tile.x - 2, y: tile.y })).toBe(index);
  }
  expect(tileAt(tiles, middle(wall))).toBe(-1);
});
