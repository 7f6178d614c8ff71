/** Recorded words. They go through Web Audio, since iOS gives an `<audio>` element no volume of its own. */
import { voiceOutput } from "./player";

const DECODING_RATE = 44_100;
const KEPT = 64;

const loaded = new Map<string, Promise<AudioBuffer | undefined>>();

async function decode(address: string): Promise<AudioBuffer | undefined> {
  try {
    const bytes = await (await fetch(address)).arrayBuffer();
    return await new OfflineAudioContext(1, 1, DECODING_RATE).decodeAudioData(bytes);
  } catch {
    loaded.delete(address);
    return undefined;
  }
}

/** Fetches a recording once. One that cannot be had gives undefined, and is asked for again next time. */
export function loadRecording(address: string): Promise<AudioBuffer | undefined> {
  const recording = loaded.get(address) ?? decode(address);
  loaded.delete(address);
  loaded.set(address, recording);
  for (const old of [...loaded.keys()].slice(0, -KEPT)) loaded.delete(old);
  return recording;
}

/** Returns what stops it, or undefined if there is no audio device. */
export function playRecording(buffer: AudioBuffer, onEnded: () => void): (() => void) | undefined {
  const output = voiceOutput();
  if (!output) return undefined;
  const source = new AudioBufferSourceNode(output.context, { buffer });
  source.onended = onEnded;
  source.connect(output);
  source.start();
  return () => source.stop();
}
