import { beforeEach, expect, test, vi } from "vitest";
import { caption, narrate, setNarratorPace } from "./narrator";
import { say } from "./sound";

vi.mock("./sound", () => ({ say: vi.fn(async () => {}), hush() {} }));
beforeEach(() => {
  vi.useFakeTimers();
  setNarratorPace(1);
});

test("only the newest line waits its turn", async () => {
  const told = ["one", "two", "three"].map(narrate);
  expect(caption.value).toBe("one");
  await vi.runAllTimersAsync();
  await Promise.all(told);
  expect(vi.mocked(say).mock.calls.map(([text]) => text)).toEqual(["one", "three"]);
});

test("a voice that never ends holds the next line up for two seconds", async () => {
  vi.mocked(say).mockReturnValueOnce(new Promise(() => {}));
  void narrate("one");
  void narrate("two");
  await vi.advanceTimersByTimeAsync(1999);
  expect(caption.value).toBe("one");
  await vi.advanceTimersByTimeAsync(1);
  expect(caption.value).toBe("two");
});
