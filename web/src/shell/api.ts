import { houseKey } from "../house/key";
import { recall, remember } from "../kit/store";
import type { NewTable, Summary } from "../table/wire.gen";

/** The most tables that the server sums up in one request. */
const BATCH = 50;
/** How many finished tables this device can still open. */
const FINISHED_KEPT = 50;
const PATIENCE_MS = 15_000;

/** A request that came to nothing. `code` is the server's, or "unreachable". */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = "",
  ) {
    super(message);
  }
}

export const post = <Answer>(address: string, body: unknown) => request<Answer>(address, body);

const postWithKey = <Answer>(address: string, body: unknown) =>
  request<Answer>(address, body, undefined, houseKey.value);

/** Posts `body`, or gets if there is none. Throws a `Refusal`. */
export async function request<Answer>(
  address: string,
  body: unknown,
  token?: string,
  key?: string,
): Promise<Answer> {
  const response = await fetch(address, {
    method: body === undefined ? "GET" : "POST",
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { "X-Hayloft-Key": key }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    throw new Refusal("unreachable");
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok || !answer) throw new Refusal(answer?.code ?? "unknown", answer?.message);
  return answer;
}

function tokens(): Map<string, string> {
  return new Map(Object.entries(recall<Record<string, string>>("tokens", {})));
}

export function tokenFor(code: string): string | undefined {
  return tokens().get(code);
}

export function latestTokens(): string[] {
  return [...new Set(tokens().values())].slice(-BATCH);
}

export function keepToken(code: string, token: string): void {
  remember("tokens", Object.fromEntries(tokens().set(code, token)));
}

/** This device can no longer open these tables. The server keeps them. */
export function forgetTables(codes: string[]): void {
  remember("tokens", Object.fromEntries([...tokens()].filter(([code]) => !codes.includes(code))));
}

/** Starts a table that this device hosts, and gives its code. Throws a `Refusal`. */
export async function createTable(
  request: {
    [Key in keyof NewTable]?: NewTable[Key] extends unknown[] ? Partial<NewTable[Key][number]>[] : unknown;
  },
): Promise<string> {
  const { code, token } = await postWithKey<{ code: string; token: string }>("/api/tables", request);
  keepToken(code, token);
  return code;
}

/** This device's unfinished games, the latest first. Throws a `Refusal`. */
export async function unfinishedGames(): Promise<Summary[]> {
  const finished = recall<string[]>("finished", []);
  const asked = [...tokens()].filter(([code]) => !finished.includes(code));
  const found: Summary[] = [];
  for (let from = 0; from < asked.length; from += BATCH) {
    const tables = Object.fromEntries(asked.slice(from, from + BATCH));
    found.push(...(await post<Summary[]>("/api/summaries", { tables })));
  }
  found.sort((a, b) => b.updated - a.updated);
  noteFinished([...found.filter(({ stage }) => stage === "over").map(({ code }) => code), ...finished]);
  return found.filter(({ stage }) => stage !== "over");
}

/** Only a finished table's token is ever dropped: one that the server does not know may be on another disk. */
function noteFinished(latestFirst: string[]): void {
  const kept = tokens();
  for (const code of latestFirst.slice(FINISHED_KEPT)) kept.delete(code);
  remember("tokens", Object.fromEntries(kept));
  remember("finished", latestFirst.slice(0, FINISHED_KEPT));
}
