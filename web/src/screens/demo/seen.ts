import { recall, remember } from "../../ui/store";

/** Whether this device has watched, or skipped, a game's demonstration. */
export function hasSeen(game: string): boolean {
  return recall<unknown>(`demo.${game}`, false) === true;
}

export function markSeen(game: string): void {
  remember(`demo.${game}`, true);
}
