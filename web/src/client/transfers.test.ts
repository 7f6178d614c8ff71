import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { send } from "./host";
import { STALL_MS } from "./numbers.gen";
import { type Progress, transfer } from "./transfers";

vi.mock("./host");
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Starts a transfer. The test says what the host has `received`, and when it answers. */
function begin(body?: Blob) {
  const host = {
    received: null as number | null,
    answer: (_: Response) => {},
    seen: [] as Progress[],
    end: "",
  };
  vi.mocked(send).mockImplementation(async (path) =>
    path.includes("/transfers/")
      ? Response.json({ received: host.received })
      : new Promise((resolve) => (host.answer = resolve)),
  );
  const done = transfer("/api/house/x", { ...(body && { body }) }, (progress) => host.seen.push(progress));
  done.catch(({ code }) => (host.end = code));
  return { host, done };
}

function trickle(size: number) {
  const { readable, writable } = new TransformStream<Uint8Array>();
  return {
    answer: new Response(readable, { headers: { "Content-Length": `${size}` } }),
    to: writable.getWriter(),
  };
}

test("a download may take any time while bytes arrive", async () => {
  const { host, done } = begin();
  const { answer, to } = trickle(4);
  host.answer(answer);
  for (const letter of "hay!") {
    await vi.advanceTimersByTimeAsync(STALL_MS - 5000);
    await to.write(new TextEncoder().encode(letter));
  }
  await to.close();
  expect(await (await done).text()).toBe("hay!");
  expect(host.seen).toEqual([0.25, 0.5, 0.75, 1].map((share) => ({ stage: "receiving", share })));
});

test("a download that stops is given up", async () => {
  const { host } = begin();
  host.received = 0;
  host.answer(trickle(4).answer);
  await vi.advanceTimersByTimeAsync(STALL_MS + 2000);
  expect(host.end).toBe("unreachable");
});

test("an upload and the work after it may take any time, until the host no longer has the request", async () => {
  const { host } = begin(new Blob(["four"]));
  for (const [received, seen] of [
    [1, { stage: "sending", share: 0.25 }],
    [4, { stage: "working" }],
  ] as const) {
    host.received = received;
    await vi.advanceTimersByTimeAsync(2 * STALL_MS);
    expect([host.end, host.seen.at(-1)]).toEqual(["", seen]);
  }
  host.received = null;
  await vi.advanceTimersByTimeAsync(STALL_MS + 2000);
  expect(host.end).toBe("unreachable");
});
