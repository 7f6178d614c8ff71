import { expect, test } from "vitest";
import { ServerClock } from "./clock";

/** The device's clock is 5000 ms ahead. Each ping takes half of its round trip to come, and the next tells the trip. */
function after(trips: number[]): ServerClock {
  const clock = new ServerClock();
  for (const [id, trip] of [...trips, 0].entries()) {
    const now = id * 1000;
    const late = trip > 100 ? trip * 0.9 : trip / 2;
    clock.hear({ type: "ping", id, now, rtt: trips[id - 1] ?? null }, now + 5000 + late);
  }
  return clock;
}

test("the quickest round trip sets the offset, as a slow one may be slow one way only", () => {
  expect(after([400, 20, 800]).offset(5300)).toBe(5000);
});

test("with no trip measured, or after a sleep, the message's own gap is used", () => {
  expect([after([]).offset(5300), after([20]).offset(-60_000)]).toEqual([5300, -60_000]);
});
