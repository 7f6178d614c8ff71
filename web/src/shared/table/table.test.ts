import { expect, test, vi } from "vitest";
import { INFO, viewMessage } from "../../../testing/views";
import type { FromDevice, ViewMessage } from "../../client/messages.gen";
import { type Race, Table } from "./table";

const snapshot = (prompt: number, more: Partial<ViewMessage> = {}, race: Race | null = null) => ({
  ...viewMessage(prompt, more),
  race,
});

function tableWith(legal: string[], race: Race | null = null) {
  const post = vi.fn((_: FromDevice) => true);
  return { table: new Table(INFO, snapshot(1, { legal }, race), post), post };
}

test("a double tap sends one move, and leaves the other seats theirs", () => {
  const { table, post } = tableWith(["0 hand 1", "0 hand 2", "1 hand 1"]);
  expect(["0 hand 9", "0 hand 1", "0 hand 2"].map((move) => table.send(move))).toEqual([false, true, false]);
  expect(post.mock.calls).toEqual([[{ type: "move", prompt: 1, move: "0 hand 1", ms: null }]]);
  expect(table.legal).toEqual(["1 hand 1"]);
});

test("a hand counts from its seat's opening, and is timed from the race's", () => {
  const race = { opensAt: 1000, callMs: 0, delays: [0, 500], buzzes: [], closesAt: null };
  const { table, post } = tableWith(["0 hand 1", "1 hand 1"], race);
  expect([table.send("0 hand 1", 999), table.send("1 hand 1", 1499)]).toEqual([false, false]);
  expect(table.send("1 hand 1", 1500)).toBe(true);
  expect(post.mock.lastCall?.[0]).toMatchObject({ ms: 500 });
});

test("events are acted out in order before their position shows, with no move open meanwhile", async () => {
  vi.useFakeTimers();
  const { table } = tableWith(["0 keep"]);
  const acted: unknown[] = [];
  table.setActor((event, act) => {
    acted.push([event, table.view, table.legal]);
    return act.wait(100);
  });
  table.receive(snapshot(2, { events: [{ n: 1 }, { n: 2 }], legal: ["0 keep"] }));
  table.receive(snapshot(3, { events: [{ n: 3 }], legal: ["0 dunk 1"] }));
  await vi.runAllTimersAsync();
  expect(acted).toEqual([
    [{ n: 1 }, 1, []],
    [{ n: 2 }, 1, []],
    [{ n: 3 }, 2, []],
  ]);
  expect([table.view, table.legal]).toEqual([3, ["0 dunk 1"]]);
});
