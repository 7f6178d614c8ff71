import { LANGUAGES, type Language } from "../../ui/language";
import { catalogue, catalogued, type Listed } from "./catalogue";
import everydayWords from "./everyday.txt?raw";
import { plainForms } from "./forms";

type Meanings = Map<string, string>;

const ARTICLE: Record<Language, RegExp> = { en: /^(an?|the) /, pl: /^$/, de: /^(der|die|das|eine?) / };

/** Accents stay: a `sąd` is not a `sad`. */
const tidy = (text: string) => text.normalize("NFC").toLowerCase().replace(/\s+/g, " ").trim();

function everyday(language: Language): [string, string][] {
  const rows = everydayWords.split("\n").filter((row) => !row.startsWith("#"));
  return rows.flatMap((row) => {
    const [picture = "", ...columns] = row.split("|").map(tidy);
    const words = columns[LANGUAGES.indexOf(language)]?.split(", ").filter(Boolean) ?? [];
    return words.map((word): [string, string] => [word, picture === "-" ? "" : picture]);
  });
}

/** Most keywords only go with a picture, as "jump" with a kangaroo. The head of its name is the thing itself. */
function isHead(keyword: string, label: string, language: Language): boolean {
  if (language === "pl") return label.startsWith(`${keyword} `);
  return label.endsWith(language === "de" && keyword.length > 3 ? keyword : ` ${keyword}`);
}

/** The picture that each name stands for, and then each keyword that only one picture has. Signs are left out. */
function meanings(listed: Listed[], language: Language): Meanings[] {
  const things = listed.filter((picture) => !picture.isSign);
  const names = things.map(({ name, label }) => [tidy(label), name] as const).reverse();
  const tagged: Meanings = new Map();
  for (const { name, label, keywords } of things) {
    for (const keyword of keywords.map(tidy)) {
      const isShortName =
        keyword.length > 4 && !label.includes(" ") && language === "en" && label.startsWith(keyword);
      const sure = !tagged.has(keyword) && (isShortName || isHead(keyword, tidy(label), language));
      tagged.set(keyword, sure ? name : "");
    }
  }
  return [new Map([...names, ...everyday(language)]), tagged];
}

/** The name of the best icon for each word, or "" where none is sure. It never rejects. */
export async function suggestPictures(words: string[], language: string): Promise<string[]> {
  const known = catalogued(language);
  if (!known) return words.map(() => "");
  const tables = meanings(await catalogue(known).catch(() => []), known);
  return words.map((text) => {
    const word = tidy(text).replace(ARTICLE[known], "");
    const forms = [word, ...plainForms(word, known)];
    const found = tables.flatMap((table) => forms.map((form) => table.get(form)));
    return found.find((picture) => picture !== undefined) ?? "";
  });
}
