import { expect, test } from "vitest";
import type { Entry } from "../../../client/messages.gen";
import { combine, differs } from "./combine";

const entry = (word: string, more: Partial<Entry> = {}): Entry => ({
  word,
  syllables: [word],
  guessed: true,
  picture: "",
  voice: "",
  ...more,
});
const list = (...words: (string | Entry)[]) => ({
  name: "Farm",
  language: "en",
  entries: words.map((word) => (typeof word === "string" ? entry(word) : word)),
});
const SPLIT = { syllables: ["li", "on"], guessed: false };

test("each side's new and removed words count, and so does a new name", () => {
  const theirs = { ...list("hen", "cow", "pig"), name: "Barn" };
  const found = combine(list("cow", "pig", "owl"), list("fox", "cow", "owl"), theirs);
  expect(found.list).toEqual({ ...list("hen", "fox", "cow"), name: "Barn" });
  expect([found.added, found.removed]).toEqual([["hen"], ["owl"]]);
});

test("changes to different parts of a word are both kept, and a clash is named", () => {
  const mine = list(entry("lion", SPLIT), entry("cow", { picture: "mine" }));
  const theirs = list(entry("lion", { voice: "media:1" }), entry("cow", { picture: "theirs" }));
  const found = combine(list("lion", "cow"), mine, theirs);
  expect(found.list).toEqual(
    list(entry("lion", { ...SPLIT, voice: "media:1" }), entry("cow", { picture: "mine" })),
  );
  expect([found.changed, found.clashes]).toEqual([["lion"], ["cow"]]);
});

test("a word that one side removed and the other worked on stays", () => {
  const worked = list(entry("lion", SPLIT));
  expect(combine(list("lion"), list(), worked).list).toEqual(worked);
  expect(combine(list("lion"), worked, list()).list).toEqual(worked);
});

test("a draft with no base loses nobody's words, and a teacher's split beats a guess", () => {
  const found = combine(undefined, list("lion", "fox"), list(entry("lion", SPLIT), "hen"));
  expect(found.list).toEqual(list("hen", entry("lion", SPLIT), "fox"));
});

test("a list that was only renamed elsewhere raises no question", () => {
  expect(
    differs(combine(list("cow", "pig"), list("fox", "cow"), { ...list("cow", "pig"), name: "Barn" })),
  ).toBe(false);
});
