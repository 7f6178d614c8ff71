import { expect, test } from "vitest";
import { describe } from "./describe";

const name = (seat: number) => ["Ada", "Ben"][seat] ?? "";

test("a throw is told with the square counted from one, and with whoever it fed", () => {
  const landed = { type: "land", seat: 0, aim: "0,0", at: "0,2", fed: 1, flowers: 2, ending: null } as const;
  expect(describe(landed, name)).toBe("The grain lands in row 1, column 3. Ben gets a grain.");
});

test("a walk is told with its grain and all that follows from it", () => {
  const steps = [
    { to: "1,1", grains: 2 },
    { to: "1,2", grains: 1 },
  ];
  expect(describe({ type: "walk", seat: 0, steps, ending: { raven: 3, fox: true, cooped: [1] } }, name)).toBe(
    "Ada takes 2 steps. Ada gets 3 grains. The raven hops. The fox comes. Ben is in the coop.",
  );
});
