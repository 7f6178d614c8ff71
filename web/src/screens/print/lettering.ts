export const LEADING = 1.2;
/** In millimetres. A word is broken between letters sooner than be set smaller than this. */
const SMALLEST = 2.4;
const MOST_LINES = 4;
/** A further line must make the letters this much larger to be worth it. */
const WORTH_A_LINE = 1.25;

/** Letters of the sheets' own texts, whose fonts are needed whatever the words. */
const OWN_LETTERS = "a·äż";

const ruler = document.createElement("canvas").getContext("2d");
const font = (weight: number) => `${weight} 100px ${getComputedStyle(document.body).fontFamily}`;

/** Fetches the fonts that `text` needs. `fit` measures truly only after this. */
export async function loadLetters(text: string): Promise<void> {
  await Promise.allSettled([400, 700].map((weight) => document.fonts.load(font(weight), OWN_LETTERS + text)));
  if (ruler) ruler.font = font(700);
}

/** A line as it is printed: a soft hyphen shows only at its end. */
const inked = (line: string) =>
  line
    .trim()
    .replace(/\u00ad$/, "-")
    .replaceAll("\u00ad", "");
const ems = (line: string) => (ruler ? ruler.measureText(inked(line)).width / 100 : line.length);

/** Joins `pieces` into at most `count` lines of about equal width. */
function balance(pieces: string[], count: number): string[] {
  for (let room = ems(pieces.join("")) / count + 0.01; ; room *= 1.06) {
    const lines: string[] = [];
    for (const piece of pieces) {
      const last = lines.at(-1);
      if (last !== undefined && ems(last + piece) <= room) lines[lines.length - 1] = last + piece;
      else lines.push(piece);
    }
    if (lines.length <= count) return lines;
  }
}

/** The lines and the size, up to `largest`, at which all of a bold `text` fits a box. All in millimetres. */
export function fit(text: string, width: number, height: number, largest: number) {
  const set = (lines: string[]) => ({
    lines: lines.map(inked),
    size: Math.min(largest, height / lines.length / LEADING, (width * 0.97) / Math.max(...lines.map(ems))),
  });
  let best = set([text]);
  for (const piece of [/\S+\s*/gu, /[^·\u00ad -]*[·\u00ad -]*/gu, /\P{M}\p{M}*/gu]) {
    for (let count = 2; count <= MOST_LINES && best.size * WORTH_A_LINE < largest; count++) {
      const next = set(balance(text.match(piece)?.filter(Boolean) ?? [text], count));
      if (next.size > best.size * (best.size < SMALLEST ? 1 : WORTH_A_LINE)) best = next;
    }
    if (best.size >= SMALLEST) break;
  }
  return best;
}

/**
 * The size, up to `largest`, at which `pieces` fit a box when lines are `leading` ems apart.
 * They stay on one line unless that makes them smaller than `least`.
 */
export function fitPieces(
  pieces: string[],
  box: { width: number; height: number; largest: number; least: number; leading: number },
): number {
  let best = 0;
  for (let count = 1; count <= MOST_LINES && best < box.least; count++) {
    const widest = Math.max(...balance(pieces, count).map(ems));
    best = Math.max(
      best,
      Math.min(box.largest, box.height / count / box.leading, (box.width * 0.95) / widest),
    );
  }
  return best;
}
