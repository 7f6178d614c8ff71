import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { writeWordData } from "./word-data.js";

const LANGUAGES = ["en", "pl", "de"];
const SKIN_TONE = /-(medium-light|medium-dark|light|medium|dark)$/;
/** Weapons, drink, tobacco, death, rude gestures and signs for adults. They are neither suggested nor found. */
const UNFIT = new Set(
  `middle-finger cigarette no-smoking bomb dagger water-pistol kitchen-knife coffin funeral-urn headstone
  skull-and-crossbones drop-of-blood beer-mug clinking-beer-mugs wine-glass cocktail-glass tumbler-glass sake
  clinking-glasses bottle-with-popping-cork love-hotel no-one-under-eighteen slot-machine biting-lip kiss-mark
  face-with-symbols-on-mouth angry-face-with-horns smiling-face-with-horns tropical-drink woozy-face face-vomiting zombie
  man-zombie woman-zombie person-zombie people-with-bunny-ears person-with-bunny-ears man-with-bunny-ears
  woman-with-bunny-ears men-with-bunny-ears women-with-bunny-ears bikini goblin ogre`.split(/\s+/),
);
/** Unicode's groups, things before people and signs: animals, food, objects, places, play, people, faces. */
const GROUPS = [3, 4, 7, 5, 6, 1, 0, 8, 9];
const FIRST_SIGN = GROUPS.indexOf(8);

const read = (file) => readFileSync(new URL(`node_modules/${file}`, import.meta.url), "utf8");
const plain = (code) => code.toLowerCase().replaceAll("-fe0f", "");

function emojiPictures() {
  const set = JSON.parse(read("@iconify-json/fluent-emoji-flat/icons.json"));
  const isToned = (name) => SKIN_TONE.test(name) && name.replace(SKIN_TONE, "") in set.icons;
  return new Map(
    Object.entries(set.icons)
      .filter(([name]) => !isToned(name))
      .map(([name, { body, width = set.width, height = set.height }]) => [
        name,
        `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 ${width} ${height}">${body}</svg>`,
      ]),
  );
}

/** Hayloft's own pictures, of common things that have no emoji. */
function drawings() {
  const folder = new URL("drawings/", import.meta.url);
  return readdirSync(folder)
    .filter((file) => file.endsWith(".svg"))
    .sort()
    .map((file) => [basename(file, ".svg"), readFileSync(new URL(file, folder), "utf8")]);
}

/** The rows that `hayloft.words.library.emoji` reads. */
function catalogue(language, drawn) {
  const codes = Object.entries(JSON.parse(read("@iconify-json/fluent-emoji-flat/chars.json")));
  const names = new Map(codes.map(([code, name]) => [plain(code), name]));
  return JSON.parse(read(`emojibase-data/${language}/compact.json`))
    .map((emoji) => ({ ...emoji, name: names.get(plain(emoji.hexcode)), rank: GROUPS.indexOf(emoji.group) }))
    .filter(({ name, rank }) => rank >= 0 && drawn.has(name) && !UNFIT.has(name))
    .sort((a, b) => a.rank - b.rank || a.order - b.order)
    .map(({ name, label, tags = [], rank }) => [name, label, tags, rank >= FIRST_SIGN]);
}

/**
 * A Vite plugin that puts among the page's assets each Fluent emoji and each drawing, and gives Python the emoji's
 * CLDR names. The pictures share one stamp of their content, `import.meta.env.PICTURE_STAMP`, so browsers may keep them.
 */
export function pictureSet() {
  const drawn = new Map([...emojiPictures(), ...drawings()]);
  const stamp = createHash("sha256")
    .update(JSON.stringify([...drawn]))
    .digest("hex")
    .slice(0, 8);
  return {
    name: "picture-set",
    config: () => ({ define: { "import.meta.env.PICTURE_STAMP": JSON.stringify(stamp) } }),
    // Written directly: as emitted assets, each would be compressed and listed in the build's report.
    writeBundle({ dir }) {
      mkdirSync(join(dir, "assets"), { recursive: true });
      for (const [name, svg] of drawn) writeFileSync(join(dir, "assets", `${name}.${stamp}.svg`), svg);
      for (const tag of LANGUAGES) writeWordData(`emoji-${tag}.json`, JSON.stringify(catalogue(tag, drawn)));
    },
  };
}
