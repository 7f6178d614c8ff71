import { beforeEach, expect, test, vi } from "vitest";
import type { PathWords } from "../../client/messages.gen";
import { Refusal } from "../../client/requests";
import { Turn } from "./turn";

vi.mock("../../ui/sound", () => ({
  play: () => () => {},
  hush() {},
  say: async () => {},
  canSpeak: () => true,
}));
beforeEach(() => void vi.useFakeTimers());

async function begin(more: Partial<PathWords>) {
  const word = { text: "carrot", syllables: ["car", "rot"], picture: "carrot", voice: "" };
  const [send, done] = [vi.fn(async (_: unknown) => word), vi.fn()];
  const dealt = { sitting: "s", kind: "echo", level: "see", guided: false, counts: [1, 2], language: "en" };
  const turn = new Turn({ ...dealt, words: [word, word], answered: 1, ...more } as PathWords, send, done);
  turn.goTo(0);
  await vi.runAllTimersAsync();
  return { turn, send, done };
}

test("a guided word waits for too few knocks, and takes no more than its own", async () => {
  const { turn, send, done } = await begin({ guided: true });
  turn.knock();
  await vi.runAllTimersAsync();
  expect([turn.phase, turn.knocks, send.mock.calls.length]).toEqual(["child", 1, 0]);
  for (let knock = 0; knock < 5; knock++) turn.knock();
  await vi.runAllTimersAsync();
  expect(send.mock.calls).toEqual([[expect.objectContaining({ sitting: "s", number: 1, tapped: 2 })]]);
  expect(done).toHaveBeenCalledOnce();
});

test("two pots touched at once are one answer, and a miss is shown and tried again", async () => {
  const { turn, send, done } = await begin({ kind: "sort", level: "know" });
  turn.choose(1);
  turn.choose(2);
  await vi.runAllTimersAsync();
  expect([turn.phase, turn.shownCount, done.mock.calls.length]).toEqual(["child", 2, 0]);
  turn.choose(2);
  await vi.runAllTimersAsync();
  expect(send.mock.calls).toEqual([[expect.objectContaining({ tapped: 1 })]]);
  expect(done).toHaveBeenCalledOnce();
});

test("a turn that was finished elsewhere ends here too", async () => {
  const { turn, send, done } = await begin({});
  send.mockRejectedValueOnce(new Refusal("no_sitting"));
  turn.knock();
  await vi.runAllTimersAsync();
  expect(done).toHaveBeenCalledOnce();
});
