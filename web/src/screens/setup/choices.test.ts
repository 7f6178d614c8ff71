import { expect, test } from "vitest";
import moo from "../../games/moos-code";
import yard from "../../games/zoff-im-huehnerhof";
import type { GameModule } from "../../shared/game";
import { BY_AGE } from "../../shared/players/help";
import type { Player } from "../../shared/players/lineup";
import { setupOf, tableRequest, yielded } from "./choices";

const [MOO, YARD] = [moo, yard] as unknown as [GameModule, GameModule];
const PLAYERS: Player[] = [
  { animal: "pig", name: "", bot: null, help: BY_AGE.four },
  { animal: "frog", name: "", bot: null, help: BY_AGE.seven },
  { animal: "cat", name: "", bot: "clever" },
];

test("a choice by hand beats the youngest child's preset, which beats the defaults", () => {
  const { options } = setupOf(YARD, { options: { slats: 14 } }, PLAYERS);
  expect(options).toMatchObject({ slats: 14, up_to: true, scatter: 0.6 });
  expect(setupOf(YARD, { preset: null }, PLAYERS)).toEqual(YARD.defaults);
});

test("a new preset takes back what it decides, but not a teacher's list or who taps", () => {
  const choices = { options: { target: 5, host_taps: false }, settings: { deck: "list:a", beat_ms: 350 } };
  expect(yielded(MOO, choices)).toEqual({ options: { host_taps: false }, settings: { deck: "list:a" } });
  expect(yielded(MOO, { settings: { deck: "pantry" } }).settings).toEqual({});
});

test("play goes round from the starter, and each child's help moves with them", () => {
  const { seats, options } = tableRequest(YARD, setupOf(YARD, {}, PLAYERS), PLAYERS, 1);
  expect(seats.map(({ animal }) => animal)).toEqual(["frog", "cat", "pig"]);
  expect(options.scatter).toEqual([0.6, 0.6, 0.18]);
});

test("a head start is asked for only in a race", () => {
  const starts = (calm: boolean) =>
    tableRequest(MOO, setupOf(MOO, { settings: { calm } }, PLAYERS), PLAYERS, 0).seats.map(
      ({ help }) => help.head_start,
    );
  expect([starts(false), starts(true)]).toEqual([
    [3000, 1000, 0],
    [0, 0, 0],
  ]);
});
