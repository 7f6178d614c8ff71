import { Cell, recall, remember } from "./store";

export const LANGUAGES = ["en", "pl", "de"] as const;
export type Language = (typeof LANGUAGES)[number];

function preferred(): Language {
  const wishes = [recall("language", ""), ...navigator.languages].map((tag) => String(tag).slice(0, 2));
  return wishes.find((tag): tag is Language => LANGUAGES.some((known) => known === tag)) ?? "en";
}

/** The page's language. The app draws everything again when it changes. */
export const language = new Cell<Language>(preferred());
document.documentElement.lang = language.value;

export function setLanguage(chosen: Language): void {
  remember("language", chosen);
  document.documentElement.lang = chosen;
  language.value = chosen;
}

/** A text, or one for each plural form of `count`. `{name}` stands for a value. */
type Entry = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
type Values = Record<string, string | number>;

/** Kept, as they are slow to make. */
const plurals: Partial<Record<Language, Intl.PluralRules>> = {};

function pluralOf(count: number, tongue: Language): Intl.LDMLPluralRule {
  plurals[tongue] ??= new Intl.PluralRules(tongue);
  return plurals[tongue].select(count);
}

/** Makes the `t` of one folder from its language files. A key missing from one of them is a type error. */
export function texts<Key extends string>(
  files: { en: Record<Key, Entry> } & Record<Language, Record<NoInfer<Key>, Entry>>,
): (key: Key, values?: Values, tongue?: Language) => string {
  return (key, values = {}, tongue = language.value) => {
    const entry: Entry = files[tongue][key];
    const text =
      typeof entry === "string" ? entry : (entry[pluralOf(Number(values.count), tongue)] ?? entry.other);
    return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name] ?? ""));
  };
}
