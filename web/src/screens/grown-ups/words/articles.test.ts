import { expect, test } from "vitest";
import { withoutArticles } from "./articles";

const entry = (word: string, split: string) => ({
  word,
  syllables: split.split("-"),
  guessed: false,
  picture: "cat",
  voice: "",
});

test("dropping articles keeps the cuts and pictures, and leaves each word once", () => {
  const entries = [
    entry("die Katze", "die-Kat-ze"),
    entry("eine Lampe", "ei-neLam-pe"),
    entry("der See", "der-See"),
    entry("die See", "die-See"),
    entry("guten Tag", "gu-ten-Tag"),
  ];
  expect(withoutArticles(entries, ["die Katze", "eine Lampe", "der See", "die See"])).toEqual([
    entry("Katze", "Kat-ze"),
    entry("Lampe", "Lam-pe"),
    entry("See", "See"),
    entries[4],
  ]);
});
