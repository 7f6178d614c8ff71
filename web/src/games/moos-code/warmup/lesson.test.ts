import { beforeEach, expect, test, vi } from "vitest";
import { Lesson, type Step } from "./lesson";

vi.mock("../../../ui/sound", () => ({
  play: () => () => {},
  hush() {},
  say: async () => {},
  canSpeak: () => false,
}));
beforeEach(() => void vi.useFakeTimers());

const food = (text: string, count: number) => ({ text, count, word: { text } }) as Step;

async function begin(...steps: Step[]): Promise<Lesson> {
  const lesson = new Lesson(steps);
  lesson.goTo(0);
  await vi.runAllTimersAsync();
  return lesson;
}

/** Knocks, waits for the next turn, and gives the phase that the knocks were met with. */
async function answer(lesson: Lesson, knocks: number): Promise<string> {
  for (let knock = 0; knock < knocks; knock++) lesson.knock();
  await vi.advanceTimersByTimeAsync(1500);
  const { phase } = lesson;
  await vi.runAllTimersAsync();
  return phase;
}

test("right answers lead through the words to the end", async () => {
  const lesson = await begin(food("pea", 1), food("carrot", 2));
  expect([await answer(lesson, 1), await answer(lesson, 2), lesson.phase]).toEqual([
    "cheer",
    "cheer",
    "over",
  ]);
});

test("knocks do not count while the cow has the spoon", () => {
  const lesson = new Lesson([food("pea", 1)]);
  lesson.goTo(0);
  lesson.knock();
  expect([lesson.phase, lesson.knocks]).toEqual(["cow", 0]);
});

test("slow knocks are one answer", async () => {
  const lesson = await begin(food("carrot", 2));
  lesson.knock();
  await vi.advanceTimersByTimeAsync(1400);
  expect(await answer(lesson, 1)).toBe("cheer");
});

test("after three slips the cow moves on", async () => {
  const lesson = await begin(food("pea", 1), food("carrot", 2));
  for (const index of [0, 0, 1]) expect([await answer(lesson, 3), lesson.index]).toEqual(["slip", index]);
});

test("a name's count shows only after a slip, and any count will do for a doubtful name", async () => {
  const lesson = await begin(
    { text: "Zoe", count: null, animal: "pig" },
    { text: "Ada", count: 2, animal: "cat" },
  );
  expect([await answer(lesson, 4), lesson.shownCount]).toEqual(["cheer", 0]);
  expect([await answer(lesson, 1), lesson.shownCount]).toEqual(["slip", 2]);
});
