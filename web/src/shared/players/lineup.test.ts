import { expect, test } from "vitest";
import { remember } from "../../ui/store";
import { fitted, inClass, lastLineup, type Player, seatRequests, withChange, withPupil } from "./lineup";

const ADA: Player = { animal: "pig", name: "Ada", bot: null };
const BEN: Player = { animal: "frog", name: "Ben", bot: null };
const animals = (players: Player[]) => players.map(({ animal }) => animal);
const ids = (players: Player[]) => seatRequests(players).map(({ child }) => child);

test("a line-up is cut, or filled with free animals, to suit the game", () => {
  expect(animals(fitted([BEN], [3, 6]))).toEqual(["frog", "pig", "cat"]);
  expect(fitted([ADA, BEN], [1, 1])).toEqual([ADA]);
});

test("taking another player's animal swaps the two", () => {
  expect(animals(withChange([ADA, BEN], 0, { animal: "frog" }))).toEqual(["frog", "pig"]);
});

test("a pupil sits in one seat only, and does not take a classmate's animal", () => {
  const cleo = { id: "c", name: "Cleo", animal: "owl" } as const;
  const moved = withPupil(withPupil([ADA, BEN], 0, cleo), 1, cleo);
  expect(moved.map(({ name, pupil }) => [name, pupil])).toEqual([
    ["", undefined],
    ["Cleo", "c"],
  ]);
  expect(animals(withPupil(moved, 0, { ...cleo, id: "d" }))).toEqual(["frog", "owl"]);
});

test("seats follow the class list's new names and removals", () => {
  const seated = [
    { ...ADA, pupil: "a" },
    { ...BEN, pupil: "b" },
  ];
  const followed = inClass(seated, [{ id: "a", name: "Ada K", animal: "pig" }]);
  expect(followed.map(({ name, pupil }) => [name, pupil])).toEqual([
    ["Ada K", "a"],
    ["", undefined],
  ]);
});

test("a child keeps one id however the name is typed, and a namesake gets another", () => {
  const [first] = ids([ADA]);
  const [again, namesake] = ids([{ ...ADA, name: " ADA ", animal: "cat" }, ADA]);
  expect(first).toMatch(/^[0-9a-f]{24}$/);
  expect(again).toBe(first);
  expect(namesake).not.toBe(first);
});

test("a bot's seat and an open seat carry no name", () => {
  expect(
    seatRequests([
      { ...ADA, bot: "clever" },
      { ...BEN, remote: true },
    ]),
  ).toEqual([
    { animal: "pig", bot: "clever" },
    { animal: "frog", open: true },
  ]);
});

test.each([["text"], [[null]], [[{ ...ADA, animal: "yak" }]], [[{ ...ADA, bot: "genius" }]]])(
  "a stored line-up of %j gives two children",
  (stored) => {
    remember("lineup", stored);
    expect(lastLineup()).toEqual([
      { ...ADA, name: "" },
      { ...BEN, name: "" },
    ]);
  },
);
