import { useState } from "preact/hooks";
import { isMedia } from "../../client/media";
import { useAddress } from "./address";
import "./word.css";

const BOX = 100;
const LARGEST = 34;
const LINE = 1.15;

/** A letter's width in Andika Bold, in ems, near enough to choose a size. The line is then fitted exactly. */
function widthOf(text: string): number {
  const widths = [...text].map((letter) => {
    if (/[ iíìîïjlłI.,'’!]/.test(letter)) return 0.33;
    if (/[mwMW]|[^\0-\u052f]/.test(letter)) return 0.9;
    if (/[frt-]/.test(letter)) return 0.44;
    return letter === letter.toLowerCase() ? 0.57 : 0.7;
  });
  return widths.reduce((sum, width) => sum + width, 0);
}

/** The breaks at spaces and hyphens that let the letters be largest. A word is never cut. */
function fitted(text: string, height: number): { lines: string[]; size: number } {
  const parts = text.match(/[^ -]+[ -]*/g) ?? [text];
  let best = { lines: [text], size: 0 };
  for (let size = LARGEST; size > 1 && !best.size; size *= 0.96) {
    const lines: string[] = [];
    for (const part of parts) {
      const joins = lines.length > 0 && widthOf(`${lines.at(-1)}${part}`.trim()) * size <= BOX;
      lines.push(joins ? lines.pop() + part : part);
    }
    const fits =
      lines.length * LINE * size <= height && lines.every((line) => widthOf(line.trim()) * size <= BOX);
    if (fits) best = { lines, size };
  }
  return best;
}

function Lettered({ text, height }: { text: string; height: number }) {
  const { lines, size } = fitted(text, height);
  return (
    <svg class="word-picture word-alone" viewBox={`0 0 ${BOX} ${height}`} aria-hidden="true">
      {lines.map((line, index) => (
        <text
          key={index}
          x={BOX / 2}
          y={height / 2 + (index - (lines.length - 1) / 2) * LINE * size + 0.33 * size}
          font-size={size}
          textLength={widthOf(line.trim()) * size}
          lengthAdjust="spacingAndGlyphs"
        >
          {line}
        </text>
      ))}
    </svg>
  );
}

interface Props {
  word: { text: string; picture: string };
  /** Roughly the box's width over its height, which decides where a phrase breaks. */
  ratio?: number;
}

/** A word's icon or photo, filling its box. With no picture, or one that does not load, the word itself. */
export function WordPicture({ word, ratio = 1 }: Props) {
  const [failed, setFailed] = useState("");
  const address = useAddress(word.picture);
  if (address === "" || failed === word.picture) return <Lettered text={word.text} height={BOX / ratio} />;
  return (
    <img
      // A reused element would go on showing the last word's picture while this one loads.
      key={word.picture}
      class={isMedia(word.picture) ? "word-picture word-photo" : "word-picture"}
      src={address}
      alt=""
      draggable={false}
      onError={() => setFailed(word.picture)}
    />
  );
}
