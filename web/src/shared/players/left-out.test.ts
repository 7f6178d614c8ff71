import { expect, test } from "vitest";
import { fitted, withChange, withLeftOut } from "./lineup";

const six = fitted([], [6, 6]).map((player, seat) => ({ ...player, name: "ABCDEF".charAt(seat) }));
const four = fitted(six, [2, 4]);
const names = (players: { name: string }[]) => players.map(({ name }) => name).join("");

test("a change in a smaller game keeps those who found no room, each with an animal of their own", () => {
  const lineup = withLeftOut(six, withChange(four, 0, { name: "Z", animal: six[4]?.animal }), 4);
  expect(names(fitted(lineup, [1, 6]))).toBe("ZBCDEF");
  expect(new Set(lineup.map(({ animal }) => animal)).size).toBe(6);
});

test("a seat that is taken away stays away, and a larger game still has the others", () => {
  const lineup = withLeftOut(six, four.slice(1), 4);
  expect(names(fitted(lineup, [2, 4]))).toBe("BCD");
  expect(names(fitted(lineup, [1, 6]))).toBe("BCDEF");
});
