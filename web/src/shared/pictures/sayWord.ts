import { say, sayRecorded } from "../../ui/sound";
import { loadRecording } from "./recordings";

/** Plays the teacher's recording of a word, or else has the device say it. Resolves as `say` does. */
export function sayWord(word: { text: string; voice?: string }, language: string): Promise<void> {
  const { text, voice } = word;
  return voice ? sayRecorded(() => loadRecording(voice), text, language) : say(text, language);
}
