import type { Entry, ListReading } from "../../../client/messages.gen";

/** The words that the reader found an article in. */
export const withArticles = ({ remarks }: ListReading) =>
  remarks.flatMap(({ code, words }) => (code === "articles" ? words : []));

/** Takes the first word off each of `words`. Cuts, pictures and recordings stay, and no word comes twice. */
export function withoutArticles(entries: Entry[], words: string[]): Entry[] {
  const seen = new Set(entries.map(({ word }) => word.toLowerCase()));
  return entries.flatMap((entry) => {
    if (!words.includes(entry.word)) return [entry];
    let extra = entry.word.indexOf(" ");
    const word = entry.word.slice(extra + 1);
    const syllables = entry.syllables.flatMap((part) => {
      const rest = part.slice(extra);
      extra = Math.max(0, extra - part.length);
      return rest ? [rest] : [];
    });
    if (seen.has(word.toLowerCase())) return [];
    seen.add(word.toLowerCase());
    return [{ ...entry, word, syllables }];
  });
}
