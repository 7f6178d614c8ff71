import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { writeWordData } from "./word-data.js";

/** The package has only its own licence, and the dictionary's asks to be passed on too. */
const LICENCES = ["cmudict-licence.txt", "node_modules/cmu-pronouncing-dictionary/license"];

/**
 * A Vite plugin that boils the CMU dictionary down to the table that `hayloft.words.syllables` reads. The page never
 * loads it; it is built here because the dictionary is an npm package.
 *
 * A line is an entry and then its words. An entry has a way to say them for each syllable count that the dictionary
 * allows, the usual one first, between commas. A way has a letter for each vowel: u unstressed, l long, s short, and
 * o for the vowel of "hot" and "llama", which is short if it is written o.
 */
export function englishSyllables() {
  return {
    name: "english-syllables",
    async generateBundle() {
      const { dictionary } = await import("cmu-pronouncing-dictionary");
      writeWordData("english-stresses.txt.gz", gzipSync(table(dictionary)));
      const source = (
        await Promise.all(LICENCES.map((file) => readFile(new URL(file, import.meta.url))))
      ).join("\n");
      writeWordData("english-syllables.licence.txt", source);
    },
  };
}

function table(dictionary) {
  const sayings = new Map();
  for (const key in dictionary) {
    const word = key.replace(/\(\d+\)$/, "");
    const sounds = dictionary[key].split("#")[0].trim();
    if (/\d/.test(sounds) && /^[a-z']+$/.test(word))
      sayings.set(word, [...(sayings.get(word) ?? []), sounds]);
  }
  const lines = Map.groupBy(sayings.keys(), (word) => entry(word, sayings));
  return [...lines].map((line) => line.flat().join(" ")).join("\n");
}

function entry(word, sayings) {
  // Where a long word's last e may be said (coyote, anemone), to leave it out is a local or a mistaken way.
  const singular = (/[^aeiouy]es?$/.test(word) && sayings.get(word.replace(/s$/, ""))) || [];
  const withE = singular.filter((sounds) => /\d.*\d.* IY\d$/.test(sounds));
  const beats = (withE.length ? withE : sayings.get(word)).map((sounds) =>
    sounds
      .match(/\w+\d( R\b)?/g)
      .map(beat)
      .join(""),
  );
  return [...Map.groupBy(beats, (each) => each.length).values()].map(([first]) => first).join(",");
}

function beat(vowel, at, vowels) {
  if (vowel.includes("0") || (vowel === "IH2" && vowels[at + 1]?.includes("1"))) return "u";
  if (/^(AE|EH|IH|AH|UH)|^A[AO]\d R/.test(vowel)) return "s";
  return vowel.startsWith("AA") ? "o" : "l";
}
