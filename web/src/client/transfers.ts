/** Requests that may take any time. They tell of their progress, and fail only when nothing moves. */
import { type Sending, send } from "./host";
import { STALL_MS } from "./numbers.gen";
import { accepted, Refusal } from "./requests";

const ASK_MS = 1000;

/** `share` is from 0 to 1. While the host works, nobody knows it. */
export type Progress = { stage: "sending" | "receiving"; share: number } | { stage: "working" };
export type Watcher = (progress: Progress) => void;

/** Gives the answer once all of it has come. Throws a `Refusal`. `sending` must hold the house key. */
export async function transfer(path: string, sending: Sending, watch?: Watcher): Promise<Response> {
  const name = Math.random().toString(36).slice(2);
  const stop = new AbortController();
  const stalled = new Promise<never>((_, reject) => {
    stop.signal.onabort = () => reject(new Refusal("unreachable"));
  });
  let movedAt = Date.now();
  let answered = false;
  let asking = false;
  const moved: Watcher = (progress) => {
    movedAt = Date.now();
    watch?.(progress);
  };

  /** The host gives up on an upload that stalls. So while it has the request, something moves. */
  async function ask() {
    const headers = { ...sending.headers };
    const answer = await send(`/api/house/transfers/${name}`, { headers, signal: stop.signal });
    const { received } = await answer.json();
    if (answered || typeof received !== "number") return;
    const size = sending.body instanceof Blob ? sending.body.size : 0;
    moved(received < size ? { stage: "sending", share: received / size } : { stage: "working" });
  }

  let lookedAt = Date.now();
  const timer = setInterval(() => {
    // Time in which the device slept, or the tab was frozen, is not counted.
    movedAt += Math.max(0, Date.now() - lookedAt - ASK_MS);
    lookedAt = Date.now();
    if (lookedAt - movedAt > STALL_MS) return stop.abort();
    if (answered || asking) return;
    asking = true;
    void ask()
      .catch(() => {})
      .then(() => (asking = false));
  }, ASK_MS);

  async function run(): Promise<Response> {
    const headers = { ...sending.headers, "X-Hayloft-Transfer": name };
    const answer = await accepted(path, { ...sending, headers, signal: stop.signal });
    answered = true;
    movedAt = Date.now();
    return whole(answer, moved).catch(() => {
      throw new Refusal("unreachable");
    });
  }

  try {
    return await Promise.race([run(), stalled]);
  } finally {
    answered = true;
    clearInterval(timer);
  }
}

async function whole(answer: Response, moved: Watcher): Promise<Response> {
  const reader = answer.body?.getReader();
  if (!reader) return answer;
  const size = Number(answer.headers.get("Content-Length")) || Number.POSITIVE_INFINITY;
  const pieces: BlobPart[] = [];
  let received = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    received += piece.value.length;
    moved({ stage: "receiving", share: Math.min(1, received / size) });
  }
  return new Response(new Blob(pieces), { status: answer.status, headers: answer.headers });
}
