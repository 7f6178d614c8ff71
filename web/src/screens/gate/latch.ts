/** What keeps a child out of the grown-ups' area on a device that may open it. It is a latch, not a lock. */
import { houseKey, keepKey } from "../../client/key";
import { path } from "../../ui/router";
import { ON_SITE } from "../../ui/site";
import { Cell, recall, remember, thisTab } from "../../ui/store";

/** A forgotten PIN is removed this long after a grown-up has asked for that. */
export const RESET_MS = 10 * 60_000;
export const PIN = /^\d{4,8}$/;

export const isForGrownUps = (route: string) => /^\/(house|print)(\/|$)/.test(route);

/** Open from the answer until a child's screen is shown. On the laptop, an address that is loaded opens it too. */
export const gateOpen = new Cell(isForGrownUps(path.value) && thisTab.recall("gate", !ON_SITE));

export function setGate(open: boolean): void {
  thisTab.remember("gate", open);
  if (open && ON_SITE && !houseKey.value) keepKey("passed");
  gateOpen.value = open;
}

// Whoever brings the key is a grown-up.
houseKey.watch(() => houseKey.value && isForGrownUps(path.value) && setGate(true));

path.watch(() => {
  if (isForGrownUps(path.value) || !gateOpen.value) return;
  gateOpen.value = false;
  thisTab.remember("gate", null);
});

/** Two factors past the times tables that children of eight know, and never a multiple of ten or five. */
export function question(random = Math.random): [number, number] {
  const pick = (choices: number[]) => choices[Math.floor(random() * choices.length)] as number;
  return [pick([13, 14, 16, 17, 18, 19, 23, 24, 26, 27]), pick([6, 7, 8, 9])];
}

interface Pin {
  digits: string;
  /** When a grown-up said that it was forgotten. */
  forgotten?: number;
}

/** The PIN that the gate asks for now, if any. */
export function pin(now = Date.now()): Pin | null {
  const kept = recall<Pin | null>("pin", null);
  return kept?.forgotten !== undefined && now - kept.forgotten >= RESET_MS ? null : kept;
}

/** Setting the same digits again calls off a reset. */
export function setPin(digits: string | null): void {
  remember("pin", digits && { digits });
}

export function forgetPin(now = Date.now()): void {
  const kept = pin(now);
  if (kept) remember("pin", { forgotten: now, ...kept });
}
