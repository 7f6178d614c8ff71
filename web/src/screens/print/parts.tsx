/** What every sheet is made of. Lengths are in millimetres. */
import type { ComponentChildren } from "preact";
import { WordPicture } from "../../shared/pictures/WordPicture";
import { fit, LEADING } from "./lettering";
import type { Printable } from "./source";

/** The part of a sheet that is printed on. It fits within margins of 12.7 mm, on A4 and on Letter. */
export const AREA = { width: 184, height: 252 };
/** The block that is cut up, centred between the sheet's sides so that a back falls behind its front. */
export const BLOCK = { x: 2, y: 4, width: 180, height: 240 };

export const mm = (length: number) => `${length}mm`;
export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

export function chunks<T>(items: T[], size: number): T[][] {
  return upTo(Math.ceil(items.length / size)).map((page) => items.slice(page * size, (page + 1) * size));
}

export interface Frame {
  x: number;
  y: number;
  width: number;
  height?: number;
}

/** A box at a fixed place in its parent, square unless it has a `height`. */
export function Place(props: Frame & { class?: string; children?: ComponentChildren }) {
  const { x, y, width, height = width } = props;
  return (
    <div
      class={`print-place ${props.class ?? ""}`}
      style={{ left: mm(x), top: mm(y), width: mm(width), height: mm(height) }}
    >
      {props.children}
    </div>
  );
}

/** A text that is wrapped and shrunk until all of it fits. */
export function Fitted(props: Required<Frame> & { text: string; size: number; centred?: boolean }) {
  const { lines, size } = fit(props.text, props.width, props.height, props.size);
  return (
    <Place {...props} class={props.centred ? "print-fitted centred" : "print-fitted"}>
      {lines.map((line, index) => (
        <span key={index} dir="auto" style={{ fontSize: mm(size), lineHeight: LEADING }}>
          {line}
        </span>
      ))}
    </Place>
  );
}

/** A row of `count` rings, of which the first `filled` are dots. */
export function Dots(props: Required<Frame> & { count: number; filled?: number; centred?: boolean }) {
  const { count, filled = count } = props;
  return (
    <Place {...props}>
      <svg
        class="icon print-dots"
        viewBox={`0 0 ${count * 12 - 2} 10`}
        preserveAspectRatio={props.centred ? "xMidYMid" : "xMinYMid"}
        aria-hidden="true"
      >
        {upTo(count).map((dot) => (
          <circle key={dot} cx={5 + dot * 12} cy="5" r="4.5" class={dot < filled ? "filled" : ""} />
        ))}
      </svg>
    </Place>
  );
}

interface RowProps extends Required<Frame> {
  word: Printable;
  text: string;
  dots: { count: number; filled?: number };
}

/** A word's picture, with `text` and dots beside it. With no picture they take the whole row. */
export function WordRow({ word, text, dots, ...frame }: RowProps) {
  const { width, height } = frame;
  const side = Math.min(height * 0.88, width * 0.38);
  const x = word.picture ? side + 2 : 0;
  const column = { x, width: width - x, centred: !word.picture };
  return (
    <Place {...frame}>
      {word.picture && (
        <Place x={0} y={(height - side) / 2} width={side}>
          <WordPicture word={word} />
        </Place>
      )}
      <Fitted
        {...column}
        y={height * 0.04}
        height={height * 0.58}
        text={text}
        size={Math.min(word.picture ? 5.5 : 8, height * 0.38)}
      />
      <Dots {...column} {...dots} y={height * 0.64} height={height * 0.24} />
    </Place>
  );
}

interface CutProps {
  columns: number;
  rows: number;
  pieces: ComponentChildren[];
  /** Lays each row from the right, as the other side of a sheet that turns on its long edge. */
  reverse?: boolean;
}

/** Pieces edge to edge. Only fronts have cut marks, as a printer may shift the back a little. */
export function CutOut({ columns, rows, pieces, reverse }: CutProps) {
  const [width, height] = [BLOCK.width / columns, BLOCK.height / rows];
  const used = Math.ceil(pieces.length / columns);
  const xs = upTo(columns + 1).map((line) => BLOCK.x + line * width);
  const ys = upTo(used + 1).map((line) => BLOCK.y + line * height);
  const marks = [
    ...xs.map((x) => `M${x} ${BLOCK.y - 1}v-3M${x} ${BLOCK.y + used * height + 1}v3`),
    ...ys.map((y) => `M0 ${y}h${BLOCK.x}M${AREA.width} ${y}h${-BLOCK.x}`),
    ...xs.flatMap((x) => ys.map((y) => `M${x - 1} ${y}h2M${x} ${y - 1}v2`)),
  ];
  return (
    <>
      {pieces.map((piece, index) => {
        const column = reverse ? columns - 1 - (index % columns) : index % columns;
        const [x, y] = [BLOCK.x + column * width, BLOCK.y + Math.floor(index / columns) * height];
        return (
          <Place key={index} x={x} y={y} width={width} height={height} class="print-piece">
            {piece}
          </Place>
        );
      })}
      {!reverse && (
        <svg class="print-marks" viewBox={`0 0 ${AREA.width} ${AREA.height}`} aria-hidden="true">
          <path d={marks.join("")} />
        </svg>
      )}
    </>
  );
}
