import type { Listed } from "./catalogue";

const fold = (text: string) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replaceAll("ł", "l")
    .replaceAll("ß", "ss")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

const folded = new WeakMap<Listed, { label: string; keywords: string }>();

/** The pictures whose names hold every word of `query`, whatever the case and accents, closest first. */
export function searchPictures(listed: Listed[], query: string): Listed[] {
  const whole = fold(query);
  if (!whole) return listed;
  const terms = whole.split(" ");
  const rank = (picture: Listed) => {
    const names = folded.get(picture) ?? {
      label: ` ${fold(picture.label)} `,
      keywords: ` ${fold(picture.keywords.join(" "))} `,
    };
    folded.set(picture, names);
    const { label, keywords } = names;
    const holds = (text: string, before: string, after: string) =>
      terms.every((term) => text.includes(before + term + after));
    return [
      label === ` ${whole} `,
      holds(label, " ", " "),
      holds(label + keywords, " ", " "),
      holds(label, " ", ""),
      holds(label + keywords, " ", ""),
      holds(label, "", ""),
    ].indexOf(true);
  };
  return listed
    .map((picture) => ({ picture, rank: rank(picture) }))
    .filter((found) => found.rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map((found) => found.picture);
}
