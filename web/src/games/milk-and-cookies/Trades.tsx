import { steady } from "../../ui/steady";
import type { Box, Layout } from "./layout";

/** The way between two plates: an arch over a row, or straight from one row to the other. */
function way(from: Box, to: Box, lowerRow: boolean) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (dy || lowerRow) {
    const along = (share: number) => [from.x + dx * share, from.y + from.height * 0.05 + dy * share] as const;
    return [along(0.33), along(0.5), along(0.67)] as const;
  }
  const top = from.y - from.height * 0.4;
  const inset = Math.sign(dx) * from.width * 0.14 * (from.width / Math.abs(dx)) ** 2;
  return [
    [from.x + inset * 1.6, top],
    [from.x + dx / 2, top - from.height * 0.2 - Math.abs(dx) * 0.4],
    [to.x, top],
  ] as const;
}

/** A two-headed arrow from the chooser's plate to each plate that it can be traded for. */
export const Trades = steady(function Trades({
  layout: { places },
  chooser,
}: {
  layout: Layout;
  chooser: number;
}) {
  const own = places[chooser];
  if (!own) return null;
  const size = own.width * 0.085;
  const head = ([x, y]: readonly [number, number], [fromX, fromY]: readonly [number, number]) => {
    const angle = Math.atan2(y - fromY, x - fromX);
    const barb = (turn: number) =>
      `${x - size * Math.cos(angle + turn)} ${y - size * Math.sin(angle + turn)}`;
    return `M${barb(0.7)}L${x} ${y}L${barb(-0.7)}`;
  };
  const arrows = places
    .filter((place) => place !== own)
    .map((place) => {
      const [start, bend, end] = way(own, place, own.y !== places[0]?.y);
      return `M${start}Q${bend} ${end}${head(start, bend)}${head(end, bend)}`;
    })
    .join("");
  return (
    <svg class="mc-trades" aria-hidden="true">
      <path d={arrows} stroke="#fff" stroke-width={size * 0.75} />
      <path d={arrows} stroke="#e8770a" stroke-width={size * 0.42} />
    </svg>
  );
});
