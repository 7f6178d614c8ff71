import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { INFO, viewMessage } from "../../../testing/views";
import { openSocket, type SocketListener } from "../../client/host";
import { Connection } from "./connection";

vi.mock("../../client/host");

let sockets: { listener: SocketListener; sent: unknown[]; closed: boolean }[];
let connection: Connection;

const hear = (message: unknown) => sockets.at(-1)?.listener.received(JSON.stringify(message));
const cut = (code = 1006) => sockets.at(-1)?.listener.closed(code);
const FIRST = viewMessage(1, { table: INFO, legal: ["0 keep"] });

beforeEach(() => {
  vi.useFakeTimers();
  sockets = [];
  vi.mocked(openSocket).mockImplementation((_, listener) => {
    const socket = { listener, sent: [] as unknown[], closed: false };
    sockets.push(socket);
    return {
      send: (text) => socket.sent.push(JSON.parse(text)) > 0,
      close: () => void Object.assign(socket, { closed: true }),
    };
  });
  connection = new Connection("ABCD", "secret");
});
afterEach(() => connection.close());

test("it says hello, answers pings, and is online at the first view", () => {
  sockets[0]?.listener.opened();
  hear({ type: "ping", id: 7, now: 0, rtt: null });
  expect(sockets[0]?.sent).toEqual([
    { type: "hello", token: "secret", screen: true },
    { type: "pong", id: 7 },
  ]);
  expect(connection.status).toBe("connecting");
  hear(FIRST);
  expect([connection.status, connection.table?.view]).toEqual(["online", 1]);
});

test("a lost socket comes back to the same table, and no move is sent late", () => {
  hear(FIRST);
  const { table } = connection;
  cut();
  expect([connection.status, table?.send("0 keep")]).toEqual(["offline", false]);
  vi.advanceTimersByTime(200);
  hear(viewMessage(2, { table: INFO }));
  expect(connection.table).toBe(table);
  expect([connection.status, table?.view, sockets.map(({ sent }) => sent)]).toEqual(["online", 2, [[], []]]);
});

test("it never waits more than three seconds between tries", () => {
  for (let tries = 2; tries < 12; tries++) {
    cut();
    vi.advanceTimersByTime(3000);
    expect(sockets).toHaveLength(tries);
  }
});

test("a silent socket is closed", () => {
  hear(FIRST);
  vi.advanceTimersByTime(11_999);
  expect(connection.status).toBe("online");
  vi.advanceTimersByTime(1);
  expect([connection.status, sockets[0]?.closed]).toEqual(["offline", true]);
});

test("a device that wakes from sleep opens a new socket at once", () => {
  hear(FIRST);
  dispatchEvent(new Event("focus"));
  expect(sockets).toHaveLength(1);
  vi.setSystemTime(Date.now() + 60_000);
  dispatchEvent(new Event("focus"));
  expect(sockets.map(({ closed }) => closed)).toEqual([true, false]);
});

test("a device that is turned away stops trying", () => {
  cut(4403);
  vi.advanceTimersByTime(60_000);
  dispatchEvent(new Event("online"));
  expect([connection.status, sockets.length]).toEqual(["turned-away", 1]);
});

test("a refused move may be tried again", () => {
  hear(FIRST);
  connection.table?.send("0 keep");
  expect(connection.table?.legal).toEqual([]);
  hear({ type: "error", code: "storage" });
  expect([connection.problem, connection.table?.legal]).toEqual(["storage", ["0 keep"]]);
});
