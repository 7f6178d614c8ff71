import { beforeEach, expect, test, vi } from "vitest";
import type { Level, Word } from "../../client/messages.gen";
import { Refusal } from "../../client/requests";
import { caption } from "../../ui/narrator";
import { Drill } from "./drill";

vi.mock("../../ui/sound", () => ({
  play: () => () => {},
  hush() {},
  say: async () => {},
  canSpeak: () => false,
}));
vi.mock("../../shared/pictures/sayWord", () => ({ sayWord: async () => {} }));
beforeEach(() => void vi.useFakeTimers());

function begin(level: Level = "know", more: Partial<Word> = {}) {
  const send = vi.fn(async (_: unknown) => ({ syllables: ["car", "rot"] }));
  const word: Word = { text: "carrot", syllables: [], picture: "", voice: "", ...more };
  const drill = new Drill([word], "en", "Ada", send, level);
  drill.goTo(0);
  return { drill, send };
}

async function answer(drill: Drill, knocks: number): Promise<void> {
  for (let knock = 0; knock < knocks; knock++) drill.knock();
  await vi.runAllTimersAsync();
}

test("an answer tells the knocks, the repeats and the time to the first knock", async () => {
  const { drill, send } = begin();
  drill.show();
  await vi.advanceTimersByTimeAsync(3000);
  await answer(drill, 2);
  expect(send.mock.calls).toEqual([[{ number: 0, tapped: 2, repeats: 1, ms: 3000 }]]);
  expect(drill.phase).toBe("over");
});

test("only the first try is sent, and the count shows only after it", async () => {
  const { drill, send } = begin();
  expect(drill.shownCount).toBe(0);
  await answer(drill, 3);
  expect([drill.phase, drill.shownCount]).toEqual(["child", 2]);
  await answer(drill, 2);
  expect([drill.phase, send.mock.calls.length]).toEqual(["over", 1]);
});

test("an answer that did not arrive is no slip, and may be knocked again", async () => {
  const { drill, send } = begin();
  send.mockRejectedValueOnce(new Refusal("unreachable"));
  await answer(drill, 2);
  expect([drill.phase, drill.slips, drill.refusal?.code]).toEqual(["child", 0, "unreachable"]);
  await answer(drill, 2);
  expect([drill.phase, drill.refusal]).toEqual(["over", null]);
});

test.each([
  ["see", "cow", 2],
  ["listen", "cow", 0],
  ["know", "child", 0],
] as const)("at %s the %s knocks first, and %i rings are left to copy", async (level, first, rings) => {
  const { drill, send } = begin(level, { syllables: ["car", "rot"] });
  expect(drill.phase).toBe(first);
  await vi.runAllTimersAsync();
  expect([drill.phase, drill.knocks, drill.shownCount]).toEqual(["child", 0, rings]);
  await answer(drill, 1);
  await answer(drill, 2);
  expect(send.mock.calls).toEqual([[expect.objectContaining({ tapped: 1, repeats: 0 })]]);
});

test.each([
  ["", false],
  ["media:1", true],
])("with no voice on the device, only a recording is listened to: %j", async (voice, listens) => {
  const { drill } = begin("know", { voice });
  expect(caption.value.includes("Listen")).toBe(listens);
  drill.knock();
  await vi.advanceTimersByTimeAsync(1500);
  expect([drill.phase, caption.value.includes("Listen")]).toEqual(["slip", listens]);
});
