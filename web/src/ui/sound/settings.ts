/** Volume and mute, shared by the effects and the voice. */

const VOLUME_KEY = "hayloft.volume";
const MUTED_KEY = "hayloft.muted";

const listeners = new Set<() => void>();
const storedVolume = Number.parseFloat(recall(VOLUME_KEY));
let volume = storedVolume >= 0 && storedVolume <= 1 ? storedVolume : 1;
let muted = recall(MUTED_KEY) === "true";
let quiet = false;

function recall(key: string): string {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

function remember(key: string, value: number | boolean): void {
  try {
    localStorage.setItem(key, String(value));
  } catch {
    // Storage is blocked or full: the setting lasts until the page closes.
  }
}

export function getVolume(): number {
  return volume;
}

/** Values outside 0..1 are clamped, and NaN is ignored. */
export function setVolume(value: number): void {
  if (Number.isNaN(value)) return;
  volume = Math.min(1, Math.max(0, value));
  remember(VOLUME_KEY, volume);
  announceChange();
}

export function isMuted(): boolean {
  return muted;
}

export function setMuted(value: boolean): void {
  muted = value;
  remember(MUTED_KEY, muted);
  announceChange();
}

export function isQuiet(): boolean {
  return quiet;
}

/** Silences a device that is not the room's speaker. Unlike mute, it is not remembered. */
export function setQuiet(value: boolean): void {
  if (quiet === value) return;
  quiet = value;
  announceChange();
}

/** The gain to play at: 0 when nothing should sound. Squared, so that a slider feels even to the ear. */
export function outputGain(): number {
  return muted || quiet || document.hidden ? 0 : volume ** 2;
}

/** Calls `listener` when a setting or the list of voices changes. Returns the way to stop. */
export function onSoundChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function announceChange(): void {
  for (const listener of [...listeners]) listener();
}
