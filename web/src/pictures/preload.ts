import { holdImage } from "../kit/images";
import { loadRecording } from "../sound";
import { addressOf } from "./address";

/** Fetches these words' pictures and recordings, so that none arrives late in a race. */
export function preloadWords(words: readonly { picture: string; voice: string }[]): void {
  for (const { picture, voice } of words) {
    if (voice) void loadRecording(addressOf(voice));
    if (picture) holdImage(addressOf(picture));
  }
}
