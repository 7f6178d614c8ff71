import { beforeEach, expect, test, vi } from "vitest";
import { house } from "../../client/grown-ups";
import { Refusal } from "../../client/requests";
import { beginClapping, type Claps, keptClaps } from "./claps";

vi.mock("../../client/grown-ups");
const word = (text: string) => ({ text, syllables: text.split(" "), picture: "", voice: "" });
let claps: Claps;

beforeEach(() => {
  vi.mocked(house).mockReset().mockResolvedValue({});
  beginClapping({ sitting: "s", language: "en", words: [word("hen"), word("po ny")] }, ["a", "b", "c"]);
  claps = keptClaps() as Claps;
});

test("two taps at once are one mark, and a reload goes on with the next child and word", async () => {
  await Promise.all([claps.mark(1), claps.mark(2)]);
  await claps.mark(3);
  expect(vi.mocked(house).mock.calls).toEqual([
    ["circle/claps/s/0", "PUT", { child: "a", word: "hen", syllables: 1, clapped: 1 }],
  ]);
  expect([keptClaps()?.child, keptClaps()?.word.text]).toEqual(["b", "po ny"]);
});

test("undo brings back a skipped child, and then takes the mark back", async () => {
  await claps.mark(null);
  claps.moveOn();
  claps.skip();
  expect(claps.kept.queue).toEqual(["c", "a"]);
  await claps.undo();
  expect([claps.child, vi.mocked(house).mock.calls.length]).toEqual(["b", 1]);
  await claps.undo();
  expect([claps.child, claps.word.text]).toEqual(["a", "hen"]);
  expect(house).toHaveBeenLastCalledWith("circle/claps/s/0", "DELETE");
});

test("a mark that was not stored moves nothing on, and the whole class is not marked", async () => {
  vi.mocked(house).mockRejectedValueOnce(new Refusal("unreachable"));
  await claps.mark(1);
  expect([claps.child, claps.answered, claps.refusal?.code]).toEqual(["a", null, "unreachable"]);
  claps.call();
  await claps.mark(1);
  expect([claps.kept.number, claps.kept.queue[0]]).toEqual([1, "a"]);
  expect(house).toHaveBeenCalledOnce();
});

test("a press that was meant to move on does not mark the next child", async () => {
  vi.useFakeTimers();
  await claps.mark(1);
  claps.moveOn();
  await claps.mark(2);
  expect(house).toHaveBeenCalledOnce();
  vi.runAllTimers();
  await claps.mark(2);
  expect(house).toHaveBeenCalledTimes(2);
});
