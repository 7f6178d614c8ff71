/** The tables that this device has a token for. */

import { onHandedOver } from "../ui/router";
import { recall, remember } from "../ui/store";
import { houseKey } from "./key";
import type { NewTable, Summary } from "./messages.gen";
import { MOST_SUMMARIES, MOST_TOKENS } from "./numbers.gen";
import { post, request } from "./requests";

/** How many finished tables this device can still open. */
const FINISHED_KEPT = 50;
/** For how many seconds after a game's end its rematch is looked for. */
const REMATCH_WAIT_S = 3 * 3600;

function tokens(): Map<string, string> {
  return new Map(Object.entries(recall<Record<string, string>>("tokens", {})));
}

export function tokenFor(code: string): string | undefined {
  return tokens().get(code);
}

function latestTokens(): string[] {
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

/** Others may still ask for a rematch of this finished game, and this device would have a seat at it. */
const mayGoOn = ({ stage, shared, next, updated }: Summary) =>
  stage === "over" && !!shared && !next && Date.now() / 1000 - updated < REMATCH_WAIT_S;

/**
 * This device's unfinished games, the latest first, with the rematches that began after it left the table.
 * `moreMayCome` says that it is worth asking again. Throws a `Refusal`.
 */
export async function unfinishedGames(): Promise<{ games: Summary[]; moreMayCome: boolean }> {
  const finished = recall<string[]>("finished", []);
  const unasked = [...tokens()].filter(([code]) => !finished.includes(code));
  const found: Summary[] = [];
  while (unasked.length) {
    const tables = Object.fromEntries(unasked.splice(0, MOST_SUMMARIES));
    for (const summary of await post<Summary[]>("/api/summaries", { tables })) {
      found.push(summary);
      const token = tables[summary.code];
      if (!summary.next || !token || tokenFor(summary.next)) continue;
      keepToken(summary.next, token);
      unasked.push([summary.next, token]);
    }
  }
  found.sort((a, b) => b.updated - a.updated);
  const done = found.filter((summary) => summary.stage === "over" && !mayGoOn(summary));
  noteFinished([...done.map(({ code }) => code), ...finished]);
  return { games: found.filter(({ stage }) => stage !== "over"), moreMayCome: found.some(mayGoOn) };
}

/** Only a finished table's token is ever dropped: one that the server does not know may be on another disk. */
function noteFinished(latestFirst: string[]): void {
  const kept = tokens();
  for (const code of latestFirst.slice(FINISHED_KEPT)) kept.delete(code);
  remember("tokens", Object.fromEntries(kept));
  remember("finished", latestFirst.slice(0, FINISHED_KEPT));
}

/** From a scanned invitation. It lets this device in even while the host refuses typed codes. */
let pass = "";
onHandedOver("pass", (handed) => {
  pass = handed;
});

/** Asks for a token with no seat. The code that comes with it is that of the latest rematch. */
export function lookOn(code: string): Promise<{ code: string; token: string }> {
  const route = `/api/tables/${encodeURIComponent(code)}/onlookers`;
  return request(
    route,
    { tokens: latestTokens() },
    undefined,
    undefined,
    pass ? { "X-Hayloft-Pass": pass } : {},
  );
}
