import { expect, test } from "vitest";
import { remember } from "../../ui/store";
import { BY_AGE, filed, NO_HELP, profilesOf, seatByAge, withProfile, youngest } from "./help";
import type { Player } from "./lineup";

const child = (name: string, more: Partial<Player> = {}): Player => ({
  animal: "pig",
  name,
  bot: null,
  ...more,
});

test("help follows a named child to any seat and animal", () => {
  withProfile([child("Ada")], 0, BY_AGE.four);
  expect(profilesOf([child("Ben"), child("ada", { animal: "owl" })])).toEqual([NO_HELP, BY_AGE.four]);
});

test("help given before a name was typed goes to that name, and not to the next", () => {
  const [nameless] = withProfile([child("")], 0, BY_AGE.five);
  const [ada] = filed([child("Ada", { help: nameless?.help })]);
  expect(profilesOf([child("Ada"), child("Ben", { help: ada?.help })])).toEqual([BY_AGE.five, NO_HELP]);
});

test("stored help that makes no sense is no help", () => {
  remember("help", { "name ada": { age: "old", head_start: 99, steady: 7, marks: "yes" } });
  expect(profilesOf([child("Ada")])).toEqual([NO_HELP]);
});

test("the youngest age counts, and a table is grown-up only if everyone is", () => {
  const grown = child("G", { help: BY_AGE.grown });
  expect(youngest([grown, child("F", { help: BY_AGE.five }), child("X")])).toBe("five");
  expect(youngest([grown, child("X")])).toBeNull();
  expect(youngest([grown, child("X", { bot: "best" })])).toBe("grown");
});

test("ages name the youngest and the oldest only where they tell", () => {
  const [four, seven, grown] = (["four", "seven", "grown"] as const).map((age) =>
    child(age, { help: BY_AGE[age] }),
  ) as [Player, Player, Player];
  const both = (...players: Player[]) => [seatByAge(players, "youngest"), seatByAge(players, "oldest")];
  expect(both(seven, grown, four)).toEqual([2, 1]);
  expect(both(child("X", { bot: "best" }), seven, four)).toEqual([2, 1]);
  expect(both(child("X"), four)).toEqual([1, -1]);
  expect(both(child("X"), grown)).toEqual([-1, 1]);
  expect(both(child("X"), child("Y"))).toEqual([-1, -1]);
});
