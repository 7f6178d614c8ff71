import type { Language } from "../kit/language";
import { catalogue, catalogued, type Listed } from "./catalogue";
import { plainForms } from "./forms";

const ARTICLE: Record<Language, RegExp> = { en: /^(an?|the) /, pl: /^$/, de: /^(der|die|das|eine?) / };

/** Accents stay: a `sąd` is not a `sad`. */
const tidy = (text: string) => text.normalize("NFC").toLowerCase().replace(/\s+/g, " ").trim();

/** The one picture that each name or keyword stands for. Names come first, and a shared keyword is no guide. */
function meanings(listed: Listed[]): Map<string, string>[] {
  const named = new Map(listed.map(({ name, label }) => [tidy(label), name] as const).reverse());
  const tagged = new Map<string, string>();
  for (const { name, keywords } of listed.filter((picture) => !picture.isSign)) {
    for (const keyword of keywords.map(tidy)) tagged.set(keyword, tagged.has(keyword) ? "" : name);
  }
  return [named, tagged];
}

/** The name of the best icon for each word, or "" where none is sure, or the names cannot be had. */
export async function suggestPictures(words: string[], language: string): Promise<string[]> {
  const known = catalogued(language);
  if (!known) return words.map(() => "");
  const tables = meanings(await catalogue(known).catch(() => []));
  return words.map((text) => {
    const word = tidy(text).replace(ARTICLE[known], "");
    const forms = [word, ...plainForms(word, known)];
    return tables.flatMap((table) => forms.map((form) => table.get(form))).find(Boolean) ?? "";
  });
}
