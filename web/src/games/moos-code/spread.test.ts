import { expect, test } from "vitest";
import type { TableInfo } from "../../client/messages.gen";
import { deckShown, spreadOut } from "./spread";

const CODES = Array.from({ length: 1200 }, (_, number) => `C${number.toString(19).toUpperCase()}`);

test("each game has a spread of its own, with every tile once", () => {
  const spreads = CODES.map((code) => spreadOut(16, code));
  expect(new Set(spreads.map(String)).size).toBe(CODES.length);
  expect(spreads.every((spread) => new Set(spread).size === 17)).toBe(true);
  expect(new Set(spreads.map((spread) => spread.indexOf("mouse"))).size).toBe(17);
  expect(spreadOut(16, "C0")).toEqual(spreads[0]);
});

test("at Know a word's place on its tile says nothing, unless the rules need the order", () => {
  const tops = (level: string, ordered: boolean) =>
    CODES.map((code) => {
      const info = { code, settings: { level }, deck: { tiles: [[0, 1, 2]] } } as TableInfo;
      return deckShown(info, ordered)?.tiles[0]?.[0];
    });
  for (const word of [0, 1, 2]) {
    const share = tops("know", false).filter((top) => top === word).length / CODES.length;
    expect(share).toBeCloseTo(1 / 3, 1);
  }
  expect(new Set([...tops("know", true), ...tops("listen", false)])).toEqual(new Set([0]));
});
