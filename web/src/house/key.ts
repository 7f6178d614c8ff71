import { Cell, recall, remember } from "../kit/store";

/** The house key that this device holds, or "". Only the server knows whether it still fits. */
export const houseKey = new Cell(String(recall("key", "")));

export function keepKey(key: string): void {
  remember("key", key);
  houseKey.value = key;
}

/** Takes the key out of the address, so that it is neither on show nor bookmarked. */
function takeKey(): void {
  const key = /^#key=([\w-]+)$/.exec(location.hash)?.[1];
  if (!key) return;
  history.replaceState(null, "", location.pathname + location.search);
  keepKey(key);
}

takeKey();
addEventListener("hashchange", takeKey);
