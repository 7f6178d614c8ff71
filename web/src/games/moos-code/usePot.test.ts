import { beforeEach, expect, test, vi } from "vitest";
import { play } from "../../ui/sound";
import { Pot } from "./usePot";

vi.mock("../../ui/sound", () => ({ play: vi.fn(() => () => {}), hush: vi.fn(), say: vi.fn() }));
beforeEach(() => void vi.useFakeTimers());

test("a knock takes one beat and a stir two, as the rules count a call", () => {
  const pot = new Pot();
  pot.perform([2, 1, 1], 0, 100, "en");
  expect(vi.mocked(play).mock.calls.join(" ")).toBe(
    "knock,0 knock,100 stir,200 knock,400 stir,500 knock,700",
  );
  vi.advanceTimersByTime(250);
  expect(pot.heard).toEqual([2, 0]);
  vi.advanceTimersByTime(549);
  expect(pot.performing).toBe(true);
  vi.advanceTimersByTime(1);
  expect([pot.performing, pot.heard]).toEqual([false, [2, 1, 1]]);
});

test("a call that is broken off leaves no more marks", () => {
  const pot = new Pot();
  pot.perform([3, 3, 3], 0, 100, "en");
  vi.advanceTimersByTime(150);
  pot.settle([]);
  vi.runAllTimers();
  expect(pot.heard).toEqual([]);
});

test("a person's knocks and stirs are counted word by word", () => {
  const pot = new Pot();
  for (const stroke of ["tap", "tap", "stir", "tap"] as const) pot.strike(stroke);
  expect(pot.heard).toEqual([2, 1]);
});
