import { Fragment } from "preact";
import { fitPieces } from "./lettering";
import { type Frame, mm, Place } from "./parts";
import type { Printable } from "./source";
import { written } from "./syllables";

export type ArcLook = "solid" | "dotted" | "none";

/** A line of letters and the arcs below it, in ems. */
const LEADING = 1.8;
/** In millimetres. A word that would be smaller than this goes on to another line. */
const SMALL = 4.5;

interface Props extends Required<Frame> {
  word: Printable;
  arcs: ArcLook;
  size: number;
}

/** A word with an arc under each syllable. The letters are spaced as usual, so they give no split away. */
export function Arcs({ word, arcs, size, ...frame }: Props) {
  const syllables = written(word);
  const pieces = syllables.map(({ before, letters }) => before + letters);
  const fitted = fitPieces(pieces, { ...frame, largest: size, least: SMALL, leading: LEADING });
  return (
    <Place {...frame} class="print-arcs">
      <div dir="auto" data-arcs={arcs} style={{ fontSize: mm(fitted), lineHeight: LEADING }}>
        {syllables.map(({ before, letters }, index) => (
          <Fragment key={index}>
            {before}
            <wbr />
            <span>{letters}</span>
          </Fragment>
        ))}
      </div>
    </Place>
  );
}
