/** The tables that this device has a token for. */

import { recall, remember } from "../ui/store";
import { houseKey } from "./key";
import type { NewTable, Summary } from "./messages.gen";
import { MOST_SUMMARIES, MOST_TOKENS } from "./numbers.gen";
import { post, request } from "./requests";

/** How many finished tables this device can still open. */
const FINISHED_KEPT = 50;

function tokens(): Map<string, string> {
  return new Map(Object.entries(recall<Record<string, string>>("tokens", {})));
}

export function tokenFor(code: string): string | undefined {
  return tokens().get(code);
}

export function latestTokens(): string[] {
  return [...new Set(tokens().values())].slice(-MOST_TOKENS);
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
  wanted: {
    [Key in keyof NewTable]?: NewTable[Key] extends unknown[] ? Partial<NewTable[Key][number]>[] : unknown;
  },
): Promise<string> {
  const { code, token } = await request<{ code: string; token: string }>(
    "/api/tables",
    wanted,
    undefined,
    houseKey.value,
  );
  keepToken(code, token);
  return code;
}

/** This device's unfinished games, the latest first. Throws a `Refusal`. */
export async function unfinishedGames(): Promise<Summary[]> {
  const finished = recall<string[]>("finished", []);
  const asked = [...tokens()].filter(([code]) => !finished.includes(code));
  const found: Summary[] = [];
  for (let from = 0; from < asked.length; from += MOST_SUMMARIES) {
    const tables = Object.fromEntries(asked.slice(from, from + MOST_SUMMARIES));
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
