import { say } from "../sound";
import { language } from "./language";
import { Cell } from "./store";

/** The narrator's last line. The table shows it, and screen readers announce it. */
export const caption = new Cell("");

/** Shows `text` and speaks it where the device can. Resolves when the speech is over, at once with none. */
export function narrate(text: string): Promise<void> {
  caption.value = text;
  return say(text, language.value);
}
