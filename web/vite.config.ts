import icons from "unplugin-icons/vite";
import { defineConfig } from "vite";
import { englishSyllables } from "./english-syllables.js";
import { pictureSet } from "./picture-set.js";
import { polishLetters } from "./polish-letters.js";

export default defineConfig({
  plugins: [icons({ compiler: "raw" }), polishLetters(), pictureSet(), englishSyllables()],
  build: {
    outDir: "../src/hayloft/server/page",
    emptyOutDir: true,
    target: ["safari16", "chrome105", "firefox110"],
    assetsInlineLimit: 0,
    license: { fileName: "licences.md" },
  },
});
