import { mkdirSync, writeFileSync } from "node:fs";

const FOLDER = new URL("../src/hayloft/words/generated/", import.meta.url);

/** Writes a file for `hayloft.words` to read. Git ignores the folder, and the wheel carries it. */
export function writeWordData(name, content) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(new URL(name, FOLDER), content);
}
