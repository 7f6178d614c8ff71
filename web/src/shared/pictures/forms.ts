import type { Language } from "../../ui/language";

/** Plural and diminutive endings, each with what may stand in its place in the plain word. */
const ENDINGS: Record<Language, [RegExp, ...string[]][]> = {
  en: [
    [/ies$/, "y", "ie"],
    [/ves$/, "f", "fe"],
    [/(?<same>ch|sh|x|s|o)es$/, "$<same>"],
    [/(?<same>[^s])s$/, "$<same>"],
    [/(?<same>[gn])\k<same>(y|ie)$/, "$<same>"],
  ],
  pl: [
    [/ki$/, "ka", "ek", "k"],
    [/(?<same>[^k])[yi]$/, "$<same>", "$<same>a"],
    [/eczka$/, "ka", "a"],
    [/(eczek|uszek)$/, "ek", ""],
    [/(?<same>...)(ek|ik|yk)$/, "$<same>"],
    [/ówka$/, "owa"],
    [/(?<same>...)ka$/, "$<same>a", "$<same>ko"],
    [/(?<same>...)ko$/, "$<same>o"],
  ],
  de: [
    [/(chen|lein)$/, "", "e"],
    [/(?<same>e|el|er)n$/, "$<same>"],
    [/(?<same>...)(en|er|e)$/, "$<same>"],
    [/(?<same>[aoiy])s$/, "$<same>"],
  ],
};
const SHORTEST = 3;

const withoutUmlaut = (word: string) =>
  word.replace(/[äöü](?=[^äöü]*$)/, (letter) => letter.normalize("NFD").charAt(0));

/** What `word` may be a plural or diminutive of. Many are no words at all, and so match nothing. */
export function plainForms(word: string, language: Language): string[] {
  const forms = ENDINGS[language].flatMap(([ending, ...stands]) =>
    ending.test(word) ? stands.map((stand) => word.replace(ending, stand)) : [],
  );
  if (language === "de")
    forms.push(...[...forms, ...(/(el|er)$/.test(word) ? [word] : [])].map(withoutUmlaut));
  return forms.filter((form) => form.length >= SHORTEST && form !== word);
}
