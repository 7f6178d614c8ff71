import { expect, test } from "vitest";
import { isCorrection } from "./correction";

test.each([
  ["Zosai", "Zosia"],
  ["Ana", "Anna"],
  ["Jurgen", "Jürgen"],
  ["Lucja", "Łucja"],
  ["Ada", "Ada K."],
  ["Maximilian", "Max"],
  ["Kristof", "Christof"],
])("%s is put right as %s", (before, after) => expect(isCorrection(before, after)).toBe(true));

test.each([
  ["Ada", "Dad"],
  ["Ada", "A"],
  ["Ada", ""],
  ["Marta", "Marek"],
  ["Ola", "Ada"],
])("%s and %s are two children", (before, after) => expect(isCorrection(before, after)).toBe(false));
