import { holdImage } from "../../ui/images";
import { addressOf } from "./address";
import { loadRecording } from "./recordings";

/** Fetches these words' pictures and recordings, so that none arrives late in a race. */
export function preloadWords(words: readonly { picture: string; voice: string }[]): void {
  for (const { picture, voice } of words) {
    if (voice) void loadRecording(voice);
    if (picture) Promise.resolve(addressOf(picture)).then(holdImage, () => {});
  }
}
