import type { Sending } from "./host";
import { houseKey, keepKey } from "./key";
import { accepted, type Refusal } from "./requests";

const PATIENCE_MS = 60_000;

/** A request with the house key. Throws a `Refusal`. A key that no longer fits is dropped, which locks the area. */
export function houseFetch(path: string, sending: Sending = {}): Promise<Response> {
  const key = houseKey.value;
  const headers = { ...sending.headers, "X-Hayloft-Key": key };
  return accepted(path, { signal: AbortSignal.timeout(PATIENCE_MS), ...sending, headers }).catch(
    (refusal: Refusal) => {
      if (refusal.code === "bad_key" && houseKey.value === key) keepKey("");
      throw refusal;
    },
  );
}

/** JSON to and from `/api/house/<route>`. */
export async function house<Answer>(route: string, method = "GET", body?: unknown): Promise<Answer> {
  const sent =
    body === undefined ? {} : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  return (await houseFetch(`/api/house/${route}`, { method, ...sent })).json();
}

/** Saves what the host answers at `path` as a file called `name`. Throws a `Refusal`. */
export async function download(path: string, name: string): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await houseFetch(path)).blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), PATIENCE_MS);
}
