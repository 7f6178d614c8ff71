import { expect, test } from "vitest";
import { split, written } from "./syllables";

const word = (text: string, syllables: string) => ({ text, syllables: syllables.split("|"), picture: "" });

test.each([
  ["Banane", "Ba|na|ne", "Ba·na·ne"],
  ["ice lolly", "ice|lol|ly", "ice lol·ly"],
  ["yo-yo", "yo|yo", "yo-yo"],
  ["w domu", "wdo|mu", "w do·mu"],
  ["o'clock", "o|clock", "o·clock"],
])("%s keeps its own spaces and hyphens", (text, syllables, shown) => {
  expect(split(word(text, syllables))).toBe(shown);
});

test("a space has an arc under it only inside a syllable", () => {
  expect(written(word("kot w butach", "kot|wbu|tach"))).toEqual([
    { before: "", letters: "kot" },
    { before: " ", letters: "w bu" },
    { before: "", letters: "tach" },
  ]);
});
