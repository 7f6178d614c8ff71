/** Pictures that tell a child who cannot read what to do next. None of them takes a touch. */

import { Hand } from "../../ui/art/Hand";
import { Hen } from "../../ui/art/Hen";
import { Line } from "../../ui/art/parts";
import { still } from "../../ui/art/still";
import { steady } from "../../ui/steady";
import { type Layout, moved } from "./layout";
import { t } from "./text";
import { Footprint } from "./things";
import { middle, type Point, type Square, wayHome } from "./yard";

/** The colour of whoever's turn it is. */
type Coloured = { colour: string };

/** A hen on a sign. Her comb reaches a little above her box. */
export const StillHen = still([-5, -5, 110, 110], ({ colour }: Coloured) => (
  <svg width="100" height="100" overflow="visible" aria-hidden="true">
    <Hen colour={colour} />
  </svg>
));

function Footprints({ count, left = count }: { count: number; left?: number }) {
  return (
    <>
      {Array.from({ length: count }, (_, i) => (
        <g key={String(i)} transform={`translate(${20 + i * 34} 22)`}>
          <Footprint colour={i < count - left ? "#e2d8c6" : undefined} />
        </g>
      ))}
    </>
  );
}

/** A hand taps a square. With the fox out, it shows what the throw is for. */
export const ThrowCue = steady(function ThrowCue({
  square,
  fox,
  colour,
}: { square: Square; fox: boolean } & Coloured) {
  const spot = middle(square.name);
  const width = square.flowers * 34 + 52;
  return (
    <div class="zoff-cue" style={{ "--turn": colour }}>
      <div class="zoff-target" style={{ transform: moved(spot) }} />
      <div class="zoff-hint" style={{ transform: moved(spot) }}>
        <Hand colour="var(--turn)" pose="point" />
      </div>
      {fox && (
        <div class="zoff-worth" style={{ transform: moved(spot) }}>
          <svg viewBox={`0 0 ${width} 44`} aria-hidden="true">
            <Footprints count={square.flowers} />
            <g transform={`translate(${width - 27} 22)`}>
              <path d="M-14-3h28v19h-28z" fill="#d9503f" />
              <path d="M-19-2 0-18 19-2z" fill="#3f7f8c" />
              <path d="M-6 16V7a6 6 0 0 1 12 0v9z" fill="#ffd97a" />
            </g>
          </svg>
        </div>
      )}
    </div>
  );
});

/** Footprints from a hen's square to the coop's lit doors. */
export const Trail = steady(function Trail({
  squares,
  doors,
  from,
  colour,
}: { squares: Square[]; doors: string[]; from: string } & Coloured) {
  const way = [from, ...wayHome(squares, doors, from)].map(middle);
  const [x, y] = way.at(-1) as Point;
  way.push(y < 1 ? [x - 1, y] : [x, y - 1]);
  return (
    <svg class="zoff-ground zoff-trail" style={{ "--turn": colour }} viewBox="0 0 600 600" aria-hidden="true">
      {way.slice(1).flatMap(([toX, toY], i) => {
        const [fromX, fromY] = way[i] as Point;
        const [dx, dy] = [toX - fromX, toY - fromY];
        const turn = (Math.atan2(dx, -dy) * 180) / Math.PI;
        return [0.5, 1].map((share) => (
          <g
            key={`${toX} ${toY} ${share}`}
            transform={`translate(${(fromX + dx * share) * 100} ${(fromY + dy * share) * 100}) rotate(${turn})`}
          >
            <circle r="19" fill="#fff" fill-opacity=".9" />
            <g transform="scale(.85)">
              <Footprint />
            </g>
          </g>
        ));
      })}
    </svg>
  );
});

/** The walker and her steps. */
export const StepsLeft = steady(function StepsLeft({
  layout,
  steps,
  left,
  colour,
}: { layout: Layout; steps: number; left: number } & Coloured) {
  const [x, y] = layout.steps;
  return (
    <div
      class="zoff-steps"
      style={{ left: `${x}em`, top: `${y}em`, "--turn": colour }}
      role="img"
      aria-label={t("left", { count: left })}
    >
      <svg viewBox="-2 -2 104 104" aria-hidden="true">
        <StillHen colour={colour} />
      </svg>
      <svg viewBox={`0 0 ${steps * 34 + 6} 44`} aria-hidden="true">
        <Footprints count={steps} left={left} />
      </svg>
    </div>
  );
});

/** A footprint that is taken back, or a hen who stays on her nest. */
export const StepSign = steady(function StepSign({ kind, colour }: { kind: "back" | "stay" } & Coloured) {
  return (
    <svg class="icon" viewBox="-24 -24 48 48" aria-hidden="true">
      {kind === "back" ? (
        <>
          <g transform="translate(0 5) scale(.75)">
            <Footprint colour={colour} />
          </g>
          <Line d="M19 2A19 19 0 0 0-17-7m-2-10 2 10 10-2" width={3.5} />
        </>
      ) : (
        <>
          <StillHen colour={colour} at={[-28, -31, 56, 56]} />
          <path
            d="M-25 7q25 7 50 0Q23 26 0 26T-25 7z"
            fill="#e9ab3c"
            stroke="#8a5a30"
            stroke-width="2"
            stroke-linejoin="round"
          />
          <Line d="M-17 14l11 3M1 15l14-2M-6 21l14-1" colour="#8a5a30" width={1.5} />
        </>
      )}
    </svg>
  );
});
