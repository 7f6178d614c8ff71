import { say, sayRecorded } from "../sound";
import { addressOf } from "./address";

/** Plays the teacher's recording of a word, or else has the device say it. Resolves as `say` does. */
export function sayWord(word: { text: string; voice?: string }, language: string): Promise<void> {
  return word.voice ? sayRecorded(addressOf(word.voice), word.text, language) : say(word.text, language);
}
