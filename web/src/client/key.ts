import { onHandedOver } from "../ui/router";
import { ON_SITE } from "../ui/site";
import { Cell, recall, remember, thisTab } from "../ui/store";

/** The site has no key. A word stands for it, from a grown-up's answer at the gate until the tab closes. */
const kept = ON_SITE ? thisTab : { recall, remember };

/** The house key that this device holds, or "". Only the server knows whether it still fits. */
export const houseKey = new Cell(String(kept.recall("key", "")));

export function keepKey(key: string): void {
  kept.remember("key", key);
  houseKey.value = key;
}

if (!ON_SITE) onHandedOver("key", keepKey);
