import { house } from "../../client/grown-ups";
import type { FoundPicture } from "../../client/messages.gen";
import { LANGUAGES } from "../../ui/language";

/** The language of a tag such as `de-AT`, if the pictures have names in it. */
export const libraryLanguage = (tag: string) =>
  LANGUAGES.find((known) => known === tag.toLowerCase().split(/[-_]/)[0]);

/** The name of the best picture for each word, or "" where none is sure. Throws a `Refusal`. */
export const suggestPictures = (words: string[], language: string) =>
  house<string[]>("pictures/suggest", "POST", { words, language });

/** The pictures that `query` may mean, closest first. Throws a `Refusal`. */
export const searchPictures = (query: string, language: string) =>
  house<FoundPicture[]>("pictures/search", "POST", { query, language });
