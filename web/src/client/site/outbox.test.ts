import { expect, test, vi } from "vitest";
import { Outbox } from "./outbox";
import type { Change } from "./store";

/** An outbox whose saves end only when the test says so. */
function rig() {
  const changes: Change[] = [];
  const saves: { done(): void; fail(error: Error): void }[] = [];
  const failed = vi.fn();
  const save = () => new Promise<void>((done, fail) => saves.push({ done, fail }));
  const outbox = new Outbox(() => changes.shift() ?? null, save, failed);
  const told: string[] = [];
  const move = (name: string) => {
    changes.push({ sizes: {}, blocks: [] });
    outbox.afterSaving(() => told.push(name));
  };
  return { saves, failed, told, move };
}

test("a move is told only once its own save has ended", async () => {
  const { saves, told, move } = rig();
  move("first");
  await vi.waitUntil(() => saves.length === 1);
  move("second");
  expect(told).toEqual([]);
  saves[0]?.done();
  await vi.waitUntil(() => saves.length === 2);
  expect(told).toEqual(["first"]);
  saves[1]?.done();
  await vi.waitFor(() => expect(told).toEqual(["first", "second"]));
});

test("after a failed save nothing more is saved or told", async () => {
  const { saves, failed, told, move } = rig();
  move("first");
  await vi.waitUntil(() => saves.length === 1);
  saves[0]?.fail(new Error("full"));
  await vi.waitUntil(() => failed.mock.calls.length);
  move("second");
  await new Promise((done) => setTimeout(done));
  expect([told, saves.length]).toEqual([[], 1]);
});
