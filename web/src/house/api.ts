import { Refusal } from "../shell/api";
import { houseKey, keepKey } from "./key";

const PATIENCE_MS = 60_000;

/** `fetch` with the house key. Throws a `Refusal`. A key that no longer fits is dropped, which locks the area. */
export async function houseFetch(address: string, init: RequestInit = {}): Promise<Response> {
  const key = houseKey.value;
  const headers = new Headers(init.headers);
  headers.set("X-Hayloft-Key", key);
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS), ...init, headers }).catch(
    () => {
      throw new Refusal("unreachable");
    },
  );
  if (response.ok) return response;
  const said = await response.json().catch(() => null);
  if (said?.code === "bad_key" && houseKey.value === key) keepKey("");
  throw new Refusal(said?.code ?? "unknown", said?.message);
}

/** JSON to and from `/api/house/<route>`. */
export async function house<Answer>(route: string, method = "GET", body?: unknown): Promise<Answer> {
  const sent =
    body === undefined ? {} : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  return (await houseFetch(`/api/house/${route}`, { method, ...sent })).json();
}

/** Saves what `/api/house/<route>` answers as a file called `name`. */
export async function download(route: string, name: string): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await houseFetch(`/api/house/${route}`)).blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), PATIENCE_MS);
}
