/** Owns the audio device: opens it, keeps it running, and plays sounds on it. */
import { createMixer, prerender, type SoundName, sound } from "./bank";
import { audioClock } from "./clock";
import { onSoundChange, outputGain } from "./settings";

/** A sound whose time passed longer ago than this is dropped. */
const STALE_MS = 150;
/** A running clock that has not moved for this long is dead, as happens on iOS after a call. */
const STALLED_MS = 1000;
const FADE_SECONDS = 0.008;

interface Device {
  context: AudioContext;
  mixer: AudioNode;
  volume: GainNode;
  clock: (at: number) => number;
  /** The audio time at an earlier touch, and when that was. */
  pulse?: { time: number; at: number } | undefined;
}

let device: Device | undefined;
let touched = false;
const cancellers = new Set<() => void>();

const ignore = () => {};

function open(): Device | undefined {
  try {
    const context = new AudioContext({ latencyHint: "interactive" });
    const volume = new GainNode(context, { gain: outputGain() });
    volume.connect(context.destination);
    const opened: Device = { context, volume, mixer: createMixer(volume), clock: audioClock(context) };
    context.onstatechange = () => {
      opened.pulse = undefined;
      // The audio clock has stopped: whatever waits on it would burst out later.
      if (context.state !== "running") cancelAll();
    };
    void prerender(context.sampleRate);
    return opened;
  } catch {
    return undefined;
  }
}

function cancelAll(): void {
  for (const cancel of cancellers) cancel();
}

function isDead(current: Device): boolean {
  const { state, currentTime } = current.context;
  if (state !== "running") return state === "closed";
  if (current.pulse?.time !== currentTime) current.pulse = { time: currentTime, at: performance.now() };
  return performance.now() - current.pulse.at > STALLED_MS;
}

export function preparePlayer(): void {
  // Opening the audio device is slow, so it happens neither during the first paint nor under a finger.
  setTimeout(() => {
    device ??= open();
  }, 50);
  onSoundChange(() => {
    if (outputGain() === 0) cancelAll();
    followVolume();
  });
}

function followVolume(): void {
  device?.volume.gain.setTargetAtTime(outputGain(), device.context.currentTime, FADE_SECONDS);
}

/** Call inside a touch or key press. */
export function unlockPlayer(): void {
  touched = true;
  if (device && isDead(device)) {
    cancelAll();
    device.context.onstatechange = null;
    device.context.close().catch(ignore);
    device = undefined;
  }
  device ??= open();
  if (device?.context.state !== "running") wakePlayer();
}

export function wakePlayer(): void {
  if (!touched || document.hidden) return;
  followVolume();
  device?.context.resume().catch(ignore);
}

/** Where a recording joins the output: after the effects' mixer, before the volume. */
export function voiceOutput(): AudioNode | undefined {
  return device?.volume;
}

export function restPlayer(): void {
  cancelAll();
  device?.context.suspend().catch(ignore);
}

/**
 * Plays a sound now, or so that it is heard at `at`, a `performance.now()` time. Returns its canceller.
 * A sound that cannot be played at once is dropped, never queued.
 */
export function play(name: SoundName, at?: number): () => void {
  if (!touched || device?.context.state !== "running" || outputGain() === 0) return ignore;
  if (at !== undefined && !(Number.isFinite(at) && at > performance.now() - STALE_MS)) return ignore;
  const { context, mixer, clock } = device;
  const when = at === undefined ? context.currentTime : clock(at);
  const fader = new GainNode(context);
  fader.connect(mixer);
  const release = () => {
    cancellers.delete(cancel);
    fader.disconnect();
  };
  const cancel = () => {
    if (!cancellers.delete(cancel)) return;
    const sounding = context.state === "running" && context.currentTime >= when;
    if (sounding) fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
    else release();
  };
  cancellers.add(cancel);
  sound(name, fader, when).onended = release;
  return cancel;
}
