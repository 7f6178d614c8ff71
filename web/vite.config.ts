import icons from "unplugin-icons/vite";
import { defineConfig } from "vite";
import { englishSyllables } from "./english-syllables.js";
import { pictureSet } from "./picture-set.js";
import { polishLetters } from "./polish-letters.js";

export default defineConfig({
  plugins: [icons({ compiler: "raw" }), polishLetters(), pictureSet(), englishSyllables()],
  define: { "import.meta.env.SITE": "false" },
  build: {
    outDir: "../src/hayloft/server/page",
    emptyOutDir: true,
    // Container queries set the oldest Safari and Chrome, and :has() the oldest Firefox.
    target: ["safari16", "chrome106", "firefox121"],
    assetsInlineLimit: 0,
    license: { fileName: "licences.md" },
  },
});
