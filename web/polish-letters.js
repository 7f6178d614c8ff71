import { mkdir, readFile, writeFile } from "node:fs/promises";
import fontverter from "fontverter";
import subsetFont from "subset-font";

/** Keep these in step with the `unicode-range` in `src/ui/base.css`. */
const LETTERS = "ĄąĆćĘęŁłŃńŚśŹźŻż";
const FOLDER = new URL("node_modules/.cache/hayloft/", import.meta.url);
const LICENCE_NAME_ID = 14;

/**
 * A Vite plugin that cuts the Polish letters out of Andika's 81 KB latin-ext files, for the first screen's sake.
 * The Open Font License keeps the name Andika for the whole font, so the cuts are called Barley.
 */
export function polishLetters() {
  return {
    name: "polish-letters",
    async buildStart() {
      await mkdir(FOLDER, { recursive: true });
      for (const weight of [400, 700]) {
        const source = `node_modules/@fontsource/andika/files/andika-latin-ext-${weight}-normal.woff2`;
        const cut = await subsetFont(await readFile(new URL(source, import.meta.url)), LETTERS, {
          targetFormat: "sfnt",
          preserveNameIds: [LICENCE_NAME_ID],
        });
        const font = await fontverter.convert(renamed(cut), "woff2");
        const file = new URL(`barley-${weight}.woff2`, FOLDER);
        const old = await readFile(file).catch(() => null);
        if (!old?.equals(font)) await writeFile(file, font);
      }
    },
  };
}

/** A font's names are in big-endian UTF-16. The new one is as long as the old, so that nothing moves. */
function renamed(font) {
  const [from, to] = ["Andika", "Barley"].map((name) => Buffer.from(name, "utf16le").swap16());
  for (let at = font.indexOf(from); at >= 0; at = font.indexOf(from, at)) to.copy(font, at);
  return font;
}
