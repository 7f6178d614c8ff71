/** A word's syllables as they are written, with its own spaces and hyphens. */
import type { Printable } from "./source";

const JOINERS = /[\s\-‐‑]/gu;

/** Each syllable, with the spaces and hyphens that stand `before` it in the word. */
export function written({ text, syllables }: Printable): { before: string; letters: string }[] {
  const bare = syllables.map((syllable) => syllable.replace(JOINERS, ""));
  if (bare.join("") !== text.replace(JOINERS, ""))
    return syllables.map((letters) => ({ before: "", letters }));
  let at = 0;
  const atJoiner = () => text.charAt(at).search(JOINERS) === 0;
  return bare.map((syllable, index) => {
    let [before, letters] = ["", ""];
    while (atJoiner()) before += text[at++];
    for (let left = syllable.length; left > 0; letters += text[at++]) if (!atJoiner()) left--;
    return { before, letters: index === bare.length - 1 ? letters + text.slice(at) : letters };
  });
}

/** The word with `mark` between those syllables that nothing else divides. */
export function split(word: Printable, mark = "·"): string {
  return written(word)
    .map(({ before, letters }, index) => (before || (index ? mark : "")) + letters)
    .join("");
}

/** The word with no split to see, unless it is so long that it must go on to another line. */
export const whole = (word: Printable) => split(word, "\u00ad");
