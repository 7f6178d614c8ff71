/** Sound effects and the voice. Nothing here throws, and no game may depend on being heard. */
import { preparePlayer, restPlayer, unlockPlayer, wakePlayer } from "./player";
import { hush, prepareVoice, unlockVoice } from "./voice";

export type { SoundName } from "./bank";
export { play } from "./player";
export { decodeRecording } from "./recordings";
export { getVolume, isMuted, isQuiet, onSoundChange, setMuted, setQuiet, setVolume } from "./settings";
export { canSpeak, hush, say, sayRecorded } from "./voice";

// A mouse or key may start audio on its way down, a finger only as it lifts; iOS wants touchend or click.
const GESTURES = ["pointerdown", "pointerup", "touchend", "click", "keydown"];

let started = false;

/** Call once at start-up. The listeners stay, since after an interruption only a new touch brings sound back. */
export function startSound(): void {
  if (started) return;
  started = true;
  // Without this, an iPad's silent switch mutes Web Audio.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
  prepareVoice();
  preparePlayer();
  for (const gesture of GESTURES) {
    addEventListener(gesture, unlock, { capture: true, passive: true });
  }
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : wakePlayer()));
  addEventListener("pagehide", leave);
  addEventListener("pageshow", wakePlayer);
  addEventListener("focus", wakePlayer);
}

function unlock(event: Event): void {
  if (event.type === "pointerdown" && (event as PointerEvent).pointerType !== "mouse") return;
  unlockPlayer();
  unlockVoice(event.type === "touchend" || event.type === "click");
}

function leave(): void {
  hush();
  restPlayer();
}
