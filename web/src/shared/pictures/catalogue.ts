import { loadJsonAsset } from "../../client/assets";
import { LANGUAGES, type Language } from "../../ui/language";
import { pictureFile } from "./address";

/** A picture, and what CLDR calls it in one language. */
export interface Listed {
  name: string;
  label: string;
  keywords: string[];
  /** A symbol or flag, not a thing. */
  isSign: boolean;
}

const loaded = new Map<Language, Promise<Listed[]>>();

/** The language of a tag such as `de-AT`, if the pictures have names in it. */
export const catalogued = (tag: string) =>
  LANGUAGES.find((known) => known === tag.toLowerCase().split(/[-_]/)[0]);

async function load(language: Language): Promise<Listed[]> {
  try {
    const rows = await loadJsonAsset<[string, string, string[], number][]>(
      pictureFile(`pictures-${language}`, "json"),
    );
    return rows.map(([name, label, keywords, sign]) => ({ name, label, keywords, isSign: sign === 1 }));
  } catch (error) {
    loaded.delete(language);
    throw error;
  }
}

/** Every picture fit for children, things before people and signs. Rejects if the server cannot be reached. */
export function catalogue(language: Language): Promise<Listed[]> {
  const listed = loaded.get(language) ?? load(language);
  loaded.set(language, listed);
  return listed;
}
