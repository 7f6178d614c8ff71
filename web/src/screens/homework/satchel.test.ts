import { expect, test } from "vitest";
import type { OpenedHomework } from "../../client/messages.gen";
import { HOMEWORK_SITTINGS } from "../../client/numbers.gen";
import { findHomework, keepOpened, noteAnswer } from "./satchel";

const opened = { id: "a", words: [{ text: "hen" }, { text: "pony" }] } as OpenedHomework;

test("only a word's first answer counts, and opening the link again keeps it", () => {
  keepOpened(opened, "link");
  noteAnswer("a", 1, 3, 5000);
  noteAnswer("a", 1, 2, 6000);
  keepOpened(opened, "link");
  expect(findHomework("a")).toMatchObject({ sittings: [], begun: { at: 5, taps: [0, 3] } });
  noteAnswer("a", 0, 1, 7000);
  expect(findHomework("a")?.sittings).toEqual([{ at: 5, taps: [1, 3] }]);
  expect(findHomework("a")?.begun).toBeUndefined();
});

test("sittings differ even if the clock stands still, and no more are kept than a result holds", () => {
  keepOpened(opened, "link");
  for (let answer = 0; answer < 4 * HOMEWORK_SITTINGS; answer++) noteAnswer("a", answer % 2, 1, 0);
  const times = findHomework("a")?.sittings.map(({ at }) => at);
  expect([times?.length, new Set(times).size]).toEqual([HOMEWORK_SITTINGS, HOMEWORK_SITTINGS]);
});
