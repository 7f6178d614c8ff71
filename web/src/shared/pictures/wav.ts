export const RATE = 22_050;
const FRAME = Math.round(RATE * 0.02);
/** Kept on each side of the word, for its soft first and last sounds. */
const MARGIN = Math.round(RATE * 0.15);
const FADE = Math.round(RATE * 0.01);
/** Loudness, as a root mean square, that a quiet room stays below. */
const SILENCE = 0.004;
const SHARE_OF_LOUDEST = 0.06;
const PEAK = 0.9;
const MOST_GAIN = 10;

/** The samples without the silence at either end, at an even loudness. Empty if all is silence. */
export function trimmed(samples: Float32Array): Float32Array {
  const levels = Array.from({ length: Math.floor(samples.length / FRAME) }, (_, frame) => {
    const part = samples.subarray(frame * FRAME, (frame + 1) * FRAME);
    return Math.sqrt(part.reduce((sum, sample) => sum + sample * sample, 0) / FRAME);
  });
  const threshold = Math.max(SILENCE, SHARE_OF_LOUDEST * Math.max(0, ...levels));
  const loud = levels.map((level) => level > threshold);
  if (!loud.includes(true)) return new Float32Array();
  const word = samples.subarray(
    Math.max(0, loud.indexOf(true) * FRAME - MARGIN),
    (loud.lastIndexOf(true) + 1) * FRAME + MARGIN,
  );
  const gain = Math.min(MOST_GAIN, PEAK / word.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0));
  return word.map((sample, at) => sample * gain * Math.min(1, at / FADE, (word.length - 1 - at) / FADE));
}

/** A 16-bit mono WAV file: the one format that every browser plays. */
export function wav(samples: Float32Array): Blob {
  const size = samples.length * 2;
  const format = [16, 1 | (1 << 16), RATE, RATE * 2, 2 | (16 << 16)];
  const header = [
    "RIFF",
    Uint32Array.of(36 + size),
    "WAVEfmt ",
    Uint32Array.from(format),
    "data",
    Uint32Array.of(size),
  ];
  return new Blob([...header, Int16Array.from(samples, (sample) => sample * 0x7fff)], { type: "audio/wav" });
}
