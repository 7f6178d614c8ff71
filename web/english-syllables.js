import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { writeWordData } from "./word-data.js";

/** The package has only its own licence, and the dictionary's asks to be passed on too. */
const LICENCES = ["cmudict-licence.txt", "node_modules/cmu-pronouncing-dictionary/license"];
const SHORT_FIRST_VOWEL = /^\D*((AE|EH|IH|AH|AA|UH)1|AE2|AO1 R)/;

/**
 * A Vite plugin that boils the CMU dictionary down to the table that `hayloft.words.syllables` reads. The page never
 * loads it; it is built here because the dictionary is an npm package.
 *
 * A line is an entry and then its words. An entry has a base-36 digit for each syllable count that the dictionary
 * allows, the usual one first, and then "!" if the first vowel is short and stressed.
 */
export function englishSyllables() {
  return {
    name: "english-syllables",
    async generateBundle() {
      const { dictionary } = await import("cmu-pronouncing-dictionary");
      writeWordData("english-syllables.txt.gz", gzipSync(table(dictionary)));
      const source = (
        await Promise.all(LICENCES.map((file) => readFile(new URL(file, import.meta.url))))
      ).join("\n");
      writeWordData("english-syllables.licence.txt", source);
    },
  };
}

function table(dictionary) {
  const counts = new Map();
  for (const key in dictionary) {
    const word = key.replace(/\(\d+\)$/, "");
    const count = dictionary[key].split("#")[0].match(/\d/g)?.length;
    if (count && /^[a-z']+$/.test(word))
      counts.set(word, (counts.get(word) ?? new Set()).add(count.toString(36)));
  }
  const entry = (word) => [...counts.get(word), SHORT_FIRST_VOWEL.test(dictionary[word]) ? "!" : ""].join("");
  return [...Map.groupBy(counts.keys(), entry)].map((line) => line.flat().join(" ")).join("\n");
}
