import { beforeEach, expect, test, vi } from "vitest";
import { INFO, viewMessage } from "../../../testing/views";
import { Transport } from "./transport";

beforeEach(() => void vi.useFakeTimers());

function replay(): Transport {
  const later = [1, 2, 3].map((prompt) => viewMessage(prompt, { events: [{}] }));
  const transport = new Transport([viewMessage(0, { table: INFO }), ...later]);
  transport.projector.table.setActor((_, act) => act.wait(1000));
  return transport;
}

const shown = (transport: Transport) => [transport.projector.table.view, transport.playing];

test("it plays to the end and stops, and then plays from the start", async () => {
  const transport = replay();
  transport.toggle();
  await vi.runAllTimersAsync();
  expect(shown(transport)).toEqual([3, false]);
  transport.toggle();
  expect(shown(transport)).toEqual([0, true]);
});

test("a second step during a move skips ahead on a new board", async () => {
  const transport = replay();
  transport.forward();
  transport.forward();
  await vi.runAllTimersAsync();
  expect([...shown(transport), transport.settled, transport.takes]).toEqual([2, false, 2, 1]);
});

test("seeking stays within the game", () => {
  const transport = replay();
  transport.seek(99);
  expect(shown(transport)).toEqual([3, false]);
  transport.seek(-1);
  expect(shown(transport)).toEqual([0, false]);
});
