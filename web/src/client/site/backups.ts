/** When a backup is due. On the site this browser holds the only copy of a teacher's work. */
import { Cell, recall, remember } from "../../ui/store";

const DUE_MS = 7 * 86_400_000;
/** A request that adds to what a teacher would miss. */
const KEEPS =
  /^\/api\/(house\/(class|circle|lists|progress|homework|restore)|practice\/answers)(?!\/(preview|check))/;

export interface Backups {
  /** When the last backup was made. */
  last?: number;
  /** When the oldest work that no backup holds was done. */
  unsavedSince?: number;
}

export const backups = new Cell<Backups>(recall("backups", {}));

export function noteRequest(method: string, path: string, now = Date.now()): void {
  const known = backups.value;
  if (method === "GET" && path === "/api/house/backup") backups.value = { last: now };
  else if (method !== "GET" && KEEPS.test(path) && !known.unsavedSince)
    backups.value = { ...known, unsavedSince: now };
  else return;
  remember("backups", backups.value);
}

/** At once for work that has never been backed up, and after that once new work is a week old. */
export function backupIsDue({ last, unsavedSince }: Backups, now = Date.now()): boolean {
  return unsavedSince !== undefined && (last === undefined || now - unsavedSince >= DUE_MS);
}
