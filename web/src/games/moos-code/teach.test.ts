import { afterEach, expect, test, vi } from "vitest";
import { sayWord } from "../../shared/pictures/sayWord";
import type { Kitchen } from "./kinds";
import { teach } from "./teach";
import type { Pot } from "./usePot";

vi.mock("../../shared/pictures/sayWord", () => ({ sayWord: vi.fn() }));
vi.mock("../../ui/sound");
afterEach(() => void vi.useRealTimers());

const WORDS = ["cheese", "ap-ple", "ba-na-na"].map((text) => ({ text, syllables: text.split("-") }));

function lesson(card: 0 | "mouse") {
  vi.useFakeTimers();
  const heard: string[] = [];
  vi.mocked(sayWord).mockImplementation(async ({ text }) => void heard.push(text));
  const pot = { knock: () => heard.push("*"), settle() {} } as unknown as Pot;
  let changed = () => {};
  const table = {
    info: { pace: 1, deck: { words: WORDS, tiles: [[0, 1, 2]] } },
    latest: { teaching: true },
    watch(listener: () => void) {
      changed = listener;
      return () => {};
    },
  };
  const over = teach(table as unknown as Kitchen, pot, card, card === 0 ? [2, 3, 1] : card, () => {});
  const moveOn = () => {
    table.latest.teaching = false;
    changed();
  };
  return { heard, over, moveOn };
}

test("the cow says and knocks each word, in the order of the call", async () => {
  const { heard, over } = lesson(0);
  await vi.runAllTimersAsync();
  await over;
  expect(heard.join(" ")).toBe("ap-ple * * ba-na-na * * * cheese *");
});

test("she stops when the table moves on", async () => {
  const { heard, over, moveOn } = lesson(0);
  await vi.advanceTimersByTimeAsync(10);
  moveOn();
  await over;
  await vi.runAllTimersAsync();
  expect(heard).toEqual(["ap-ple"]);
});

test("the mouse has no lesson", async () => {
  const { heard, over } = lesson("mouse");
  await over;
  expect(heard).toEqual([]);
});
