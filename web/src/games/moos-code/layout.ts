/** Where everything in the kitchen lies, in pixels, for a screen of any shape. */

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  w: number;
  h: number;
}

export type Side = "bottom" | "left" | "right";

/** A player's place at the table's edge. */
export interface Place {
  side: Side;
  mat: Box;
  /** There is no room beside the hand, so the cards lie beneath it. */
  slim: boolean;
  /** The middle of the resting hand. */
  hand: Point;
}

export interface Layout {
  /** The wall's things stand in one row or two above the table, or beside it on a low screen. */
  shape: "wide" | "stacked" | "beside";
  wall: Box;
  table: Box;
  cloth: Box;
  /** The places for the ingredient tiles and the mouse. */
  tiles: Box[];
  places: Place[];
  handSize: number;
}

/** Round the table in playing order, by the number of players. */
const SIDES: Side[][] = [
  ["bottom"],
  ["left", "right"],
  ["left", "bottom", "right"],
  ["left", "bottom", "bottom", "right"],
  ["left", "bottom", "bottom", "bottom", "right"],
  ["left", "left", "bottom", "bottom", "right", "right"],
];

/** The system's swipes start this close to the screen's edge, so no hand rests there. */
const EDGE = 16;

const clamp = (least: number, value: number, most: number) => Math.max(least, Math.min(value, most));

export const middle = (box: Box): Point => ({ x: box.x + box.w / 2, y: box.y + box.h / 2 });

export const styleOf = ({ x, y, w, h }: Box) => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${w}px`,
  height: `${h}px`,
});

/** `bar` is the height of the strip that the corner buttons take. */
export function layOut(w: number, h: number, bar: number, tiles: number, players: number): Layout {
  const beside = h < 560 && w > h;
  const narrow = w < 640;
  const wall: Box = beside
    ? { x: 0, y: 0, w: clamp(230, w * 0.39, 380), h }
    : { x: 0, y: 0, w, h: bar + clamp(160, h * (narrow ? 0.25 : 0.28), 340) };
  const room: Box = beside
    ? { x: wall.w, y: bar, w: w - wall.w, h: h - bar }
    : { x: 0, y: wall.h, w, h: h - wall.h };

  const inRow = beside || narrow;
  const sides = (!inRow && SIDES[players - 1]) || Array<Side>(players).fill("bottom");
  const handSize = inRow ? clamp(48, Math.min(room.w / players - 8, h * 0.09), 72) : clamp(76, h * 0.1, 110);
  const depth = handSize + EDGE + (inRow ? 14 : 26);
  const flank = sides.includes("left") ? depth + 8 : 4;
  const foot = sides.includes("bottom") ? depth + (inRow && !beside && players > 2 ? 8 : 0) : 10;
  const top = beside ? 0 : narrow ? 10 : 16;
  const space = { x: room.x + flank, y: room.y + top, w: room.w - 2 * flank, h: room.h - foot - top };
  const pad = inRow ? 4 : 10;
  const laid = grid(
    { x: space.x + pad, y: space.y + pad, w: space.w - 2 * pad, h: space.h - 2 * pad },
    tiles,
  );

  const places = sides.map((side, seat): Place => {
    const count = sides.filter((other) => other === side).length;
    const before = sides.slice(0, seat).filter((other) => other === side).length;
    if (side === "bottom") {
      const share = space.w / count;
      const wide = Math.min(share - 4, handSize * 3.7);
      const x = space.x + share * (before + 0.5);
      const mat = { x: x - wide / 2, y: h - foot + 6, w: wide, h: foot - 6 };
      const slim = wide < handSize * 2.2;
      const rest = slim ? mat.y + handSize / 2 + 2 : h - EDGE - handSize / 2;
      return { side, mat, slim, hand: { x, y: rest } };
    }
    const share = (room.h - 16) / count;
    const tall = Math.min(share - 8, handSize * 3.3);
    const y = room.y + 12 + share * ((side === "left" ? before : count - 1 - before) + 0.5);
    const mat = { x: side === "left" ? 0 : w - depth, y: y - tall / 2, w: depth, h: tall };
    const inset = EDGE + 10 + handSize / 2;
    return { side, mat, slim: false, hand: { x: side === "left" ? inset : w - inset, y } };
  });
  const shape = beside ? "beside" : w < 900 ? "stacked" : "wide";
  return {
    shape,
    wall,
    table: beside ? { ...room, y: 0, h } : room,
    cloth: space,
    tiles: laid,
    places,
    handSize,
  };
}

/** The largest tiles that fit, nearly square, with a short last row in the middle. */
function grid(space: Box, count: number): Box[] {
  const cell = (columns: number) => Math.min(space.w / columns, space.h / Math.ceil(count / columns));
  let columns = 1;
  for (let tried = 2; tried <= count; tried++) if (cell(tried) > cell(columns)) columns = tried;
  const rows = Math.ceil(count / columns);
  const w = Math.min(space.w / columns, cell(columns) * 1.2, 260);
  const h = Math.min(space.h / rows, cell(columns) * 1.1, 250);
  const gap = clamp(5, Math.min(w, h) * 0.08, 16);
  const centre = middle(space);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: centre.x + ((index % columns) - inRow / 2) * w + gap / 2,
      y: centre.y + (row - rows / 2) * h + gap / 2,
      w: w - gap,
      h: h - gap,
    };
  });
}

/** The tile under a point, counting the gaps round it, or -1. */
export function tileAt(tiles: Box[], { x, y }: Point): number {
  const slack = 3;
  return tiles.findIndex(
    (box) =>
      x >= box.x - slack && x <= box.x + box.w + slack && y >= box.y - slack && y <= box.y + box.h + slack,
  );
}
