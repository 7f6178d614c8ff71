import { expect, test } from "vitest";
import { RATE, trimmed, wav } from "./wav";

test("a word keeps a short margin on each side, and is made loud", () => {
  const samples = new Float32Array(3 * RATE).fill(0.3, RATE, 1.5 * RATE);
  const word = trimmed(samples);
  expect(word.length / RATE).toBeCloseTo(0.8, 1);
  expect(Math.max(...word)).toBeCloseTo(0.9);
});

test("a quiet room gives nothing", () => {
  expect(trimmed(new Float32Array(RATE).fill(0.002))).toHaveLength(0);
});

test("the file is 16-bit mono WAV", async () => {
  const bytes = await wav(Float32Array.of(0, 1, -1)).arrayBuffer();
  const file = new DataView(bytes);
  expect(new TextDecoder().decode(bytes.slice(8, 16))).toBe("WAVEfmt ");
  expect([22, 34].map((at) => file.getUint16(at, true))).toEqual([1, 16]);
  expect([4, 24, 40].map((at) => file.getUint32(at, true))).toEqual([bytes.byteLength - 8, RATE, 6]);
  expect([...new Int16Array(bytes.slice(44))]).toEqual([0, 32767, -32767]);
});
