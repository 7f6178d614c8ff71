export interface Point {
  x: number;
  y: number;
}

/** Something's centre and size, in pixels. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface Layout {
  /** The table's far edge. */
  edge: number;
  cow: Box;
  /** Where the cow shows what she has to say. */
  bubble: Box;
  jar: Box;
  glasses: Box[];
  /** Where the next player waits with a cookie. The box is that of the cookie. */
  hover: Box;
  places: Box[];
}

/** The drawing units of a player's place, and its plate within it. */
export const PLACE = { width: 200, height: 168, x: 100, y: 92 };

const GLASS_SHAPE = 1.45;
const JAR_SHAPE = 1.25;

function standing(x: number, foot: number, width: number, height: number): Box {
  return { x, y: foot - height / 2, width, height };
}

/** The places, laid out from the bottom of the screen up, and where they begin. */
function placesFor(width: number, height: number, players: number, rows: number, room: number) {
  const columns = Math.ceil(players / rows);
  const unit = Math.min((width * 0.95) / columns / PLACE.width, room / rows / PLACE.height);
  const [wide, tall] = [PLACE.width * unit, PLACE.height * unit];
  const top = height * 0.98 - rows * tall;
  const step = Math.min(width / columns, wide * 1.45);
  const places = Array.from({ length: players }, (_, seat) => {
    const row = Math.floor(seat / columns);
    const inRow = Math.min(columns, players - row * columns);
    // The second row runs backwards, so that the turn goes round the table.
    const along = ((seat % columns) - (inRow - 1) / 2) * (row ? -1 : 1);
    return standing(width / 2 + along * step, top + (row + 1) * tall, wide, tall);
  });
  return { places, top };
}

function glassesFor(middle: number, foot: number, step: number) {
  const wide = step * 0.9;
  const glasses = [-1.5, -0.5, 0.5, 1.5].map((n) =>
    standing(middle + n * step, foot, wide, wide * GLASS_SHAPE),
  );
  const cookie = wide * 0.62;
  return { glasses, hover: standing(middle, foot - wide * GLASS_SHAPE - cookie * 0.1, cookie, cookie) };
}

/** Where everything stands on a screen of this size whose top `bar` pixels are taken. */
export function layoutFor(width: number, height: number, bar: number, players: number): Layout {
  if (width > height) {
    const { places, top } = placesFor(width, height, players, 1, (height - bar) * 0.36);
    const step = Math.min(width * 0.138, (top - bar) * 0.335);
    const left = (width - step * 7.1) / 2;
    const foot = top - step * 0.16;
    const edge = foot - step * 0.62;
    return {
      edge,
      places,
      ...glassesFor(left + step * 5.05, foot, step),
      cow: standing(left + step * 1.02, edge + 2, step * 2.25, step * 2.25),
      jar: standing(left + step * 2.35, foot - step * 0.08, step * 1.25, step * 1.25 * JAR_SHAPE),
      bubble: standing(left + step * 2.75, foot - step * 1.68, step * 1.2, step * 1.2),
    };
  }
  const rows = players > 2 && width < height * 0.65 ? 2 : 1;
  const { places, top } = placesFor(width, height, players, rows, (height - bar) * (rows > 1 ? 0.37 : 0.25));
  const step = Math.min(width * 0.243, (top - bar) * 0.2);
  const spare = top - bar - step * 5;
  const foot = top - step * 0.16 - spare * 0.18;
  const cow = Math.min(step * 2.12 + spare * 0.55, width * 0.68);
  const edge = foot - step * 2.7 - spare * 0.2;
  const jar = cow * 0.5;
  return {
    edge,
    places,
    ...glassesFor(width / 2, foot, step),
    cow: standing(width / 2 - cow * 0.26, edge + 2, cow, cow),
    jar: standing(width / 2 + cow * 0.42, edge + jar * 0.22, jar, jar * JAR_SHAPE),
    bubble: standing(width / 2 + cow * 0.42, edge - jar * 1.04, cow * 0.48, cow * 0.48),
  };
}

/** Where `count` cookies lie on a plate, in the place's units: in short rows, so that a child can count them. */
export function cookieSpots(count: number): (Point & { size: number })[] {
  const rows = count <= 3 ? 1 : count <= 6 ? 2 : count <= 13 ? 3 : 4;
  // One size for as long as they fit, so that more cookies also look like more.
  const size = count <= 10 ? 36 : count <= 13 ? 30 : 26;
  // Cookies left over go to the middle rows, where the plate is widest.
  const widest = [[0], [0, 1], [1, 0, 2], [1, 2, 0, 3]][rows - 1] ?? [];
  return Array.from({ length: rows }, (_, row) => {
    const length = Math.floor(count / rows) + Number(widest.indexOf(row) < count % rows);
    return Array.from({ length }, (_, n) => ({
      x: PLACE.x + (n - (length - 1) / 2) * size * 1.04,
      y: PLACE.y + (row - (rows - 1) / 2) * size * 0.98,
      size,
    }));
  }).flat();
}

/** Where a plate's next cookie lands, on the screen. */
export function nextSpot(place: Box, count: number, goal: number | null): Box {
  const { x, y, size } = cookieSpots(goal ?? count + 1)[count] ?? { ...PLACE, size: 0 };
  const unit = place.width / PLACE.width;
  return {
    x: place.x + (x - PLACE.width / 2) * unit,
    y: place.y + (y - PLACE.height / 2) * unit,
    width: size * unit,
    height: size * unit,
  };
}

/** The style that puts an element on `box`. */
export function at({ x, y, width, height }: Box) {
  return {
    left: `${x - width / 2}px`,
    top: `${y - height / 2}px`,
    width: `${width}px`,
    height: `${height}px`,
  };
}

/** The style that tells an animation where `to` lies, seen from `from`. */
export function towards(from: Point, to: Point) {
  return { "--dx": `${to.x - from.x}px`, "--dy": `${to.y - from.y}px` };
}
