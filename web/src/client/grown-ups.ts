import type { Sending } from "./host";
import { houseKey, keepKey } from "./key";
import type { Refusal } from "./requests";
import { transfer, type Watcher } from "./transfers";

/** How long the browser is given to start saving a download. */
const SAVING_MS = 60_000;

/** A request with the house key. Throws a `Refusal`. A key that no longer fits is dropped, which locks the area. */
export function houseFetch(path: string, sending: Sending = {}, watch?: Watcher): Promise<Response> {
  const key = houseKey.value;
  const headers = { ...sending.headers, "X-Hayloft-Key": key };
  return transfer(path, { ...sending, headers }, watch).catch((refusal: Refusal) => {
    if (refusal.code === "bad_key" && houseKey.value === key) keepKey("");
    throw refusal;
  });
}

/** JSON to and from `/api/house/<route>`. */
export async function house<Answer>(route: string, method = "GET", body?: unknown): Promise<Answer> {
  const sent =
    body === undefined ? {} : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  return (await houseFetch(`/api/house/${route}`, { method, ...sent })).json();
}

/** Saves what the host answers at `path` as a file called `name`. Throws a `Refusal`. */
export async function download(path: string, name: string, watch?: Watcher): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await houseFetch(path, {}, watch)).blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVING_MS);
}
