import { expect, test } from "vitest";
import type { Report } from "../../../client/messages.gen";
import { setLanguage } from "../../../ui/language";
import { day, percent, seconds, tellingLevel } from "./figures";

test.each([
  ["en", "67%", "1.3 s", "March 1, 2026"],
  ["pl", "67%", "1,3 s", "1 marca 2026"],
  ["de", "67\u00a0%", "1,3 s", "1. März 2026"],
] as const)("figures are written the %s way", (language, ...written) => {
  setLanguage(language);
  expect([percent({ right: 2, rounds: 3 }), seconds(1260), day("2026-03-01")]).toEqual(written);
});

test.each([
  [[60, 5, 4], "listen"],
  [[60, 0, 5], "know"],
  [[1, 3, 2], "listen"],
  [[0, 0, 0], "see"],
])("with %j rounds, a report opens at %s", (rounds, level) => {
  const none = { total: { rounds: 0 } };
  const [see, listen, know] = rounds.map((count) => ({
    roles: { searcher: { total: { rounds: count } }, tapper: none, practice: none },
  }));
  expect(tellingLevel({ levels: { see, listen, know }, enough: 5 } as Report)).toBe(level);
});
