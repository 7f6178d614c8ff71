import { loadRecording } from "../sound";
import { addressOf } from "./address";

/** Held, so that the browser keeps them decoded. */
const held = new Map<string, HTMLImageElement>();

/** Fetches these words' pictures and recordings, so that none arrives late in a race. */
export function preloadWords(words: readonly { picture: string; voice: string }[]): void {
  for (const { picture, voice } of words) {
    if (voice) void loadRecording(addressOf(voice));
    if (!picture || held.has(picture)) continue;
    const image = Object.assign(new Image(), { src: addressOf(picture) });
    held.set(picture, image);
    image.decode().catch(() => held.delete(picture));
  }
}
