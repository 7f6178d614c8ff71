import { bytesOfMedia } from "../../client/media";
import { decodeRecording } from "../../ui/sound";

const KEPT = 64;

const loaded = new Map<string, Promise<AudioBuffer | undefined>>();

async function decode(reference: string): Promise<AudioBuffer | undefined> {
  try {
    return await decodeRecording(await bytesOfMedia(reference));
  } catch {
    loaded.delete(reference);
    return undefined;
  }
}

/** Fetches a recording once. One that cannot be had gives undefined, and is asked for again next time. */
export function loadRecording(reference: string): Promise<AudioBuffer | undefined> {
  const recording = loaded.get(reference) ?? decode(reference);
  loaded.delete(reference);
  loaded.set(reference, recording);
  for (const old of [...loaded.keys()].slice(0, -KEPT)) loaded.delete(old);
  return recording;
}
