import { expect, test } from "vitest";
import { setLanguage } from "../../../ui/language";
import { day, percent, seconds } from "./figures";

test.each([
  ["en", "67%", "1.3 s", "March 1, 2026"],
  ["pl", "67%", "1,3 s", "1 marca 2026"],
  ["de", "67\u00a0%", "1,3 s", "1. März 2026"],
] as const)("figures are written the %s way", (language, ...written) => {
  setLanguage(language);
  expect([percent({ right: 2, rounds: 3 }), seconds(1260), day("2026-03-01")]).toEqual(written);
});
