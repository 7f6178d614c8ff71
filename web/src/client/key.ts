import { onHandedOver } from "../ui/router";
import { Cell, recall, remember } from "../ui/store";

/** The house key that this device holds, or "". Only the server knows whether it still fits. */
export const houseKey = new Cell(String(recall("key", "")));

export function keepKey(key: string): void {
  remember("key", key);
  houseKey.value = key;
}

onHandedOver("key", keepKey);
