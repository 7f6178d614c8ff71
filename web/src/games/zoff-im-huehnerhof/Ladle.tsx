import { useState } from "preact/hooks";
import type { SeatView } from "../../client/messages.gen";
import { Animal } from "../../shared/players/Animal";
import { Farmer } from "../../ui/art/Farmer";
import { narrate } from "../../ui/narrator";
import { play } from "../../ui/sound";
import { steady } from "../../ui/steady";
import { boxStyle, type Layout, ladle, moved } from "./layout";
import { t } from "./text";
import { middle, nearest, type Point, type Square } from "./yard";

/** In squares: a shorter pull throws nothing, and each square of pull beyond it carries `REACH` squares. */
const SLACK = 0.14;
const REACH = 6.5;

/** How far a grain is above the ground, a `share` of the way through its flight. */
export function arc(from: Point, to: Point, share: number, height: number): Point {
  const lift = 4 * height * share * (1 - share);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share - lift];
}

interface Props {
  layout: Layout;
  squares: Square[];
  /** Who is to throw, if anyone. */
  thrower: SeatView | undefined;
  /** The square aimed at by a throw that has been made. */
  aim: string | null;
  colour: string;
  flung: boolean;
  /** Null when this device may not throw. */
  fling: ((square: string) => void) | null;
}

/** The farmer, whose ladle is a catapult: the grain flies the opposite way to the pull. */
export const Ladle = steady(function Ladle({ layout, squares, thrower, aim, colour, flung, fling }: Props) {
  const [held, setHeld] = useState<{ finger: number; from: Point; pull: Point } | null>(null);
  const bowl = ladle(layout);
  const pullOf = (event: PointerEvent, [x, y]: Point): Point => [
    (event.clientX - x) / layout.unit,
    (event.clientY - y) / layout.unit,
  ];
  const aimOf = (pull: Point): string | null => {
    const beside = bowl[0] > 6;
    const back = pull[beside ? 0 : 1] - SLACK;
    if (back < 0) return null;
    const depth = 6 - back * REACH;
    const across = 3 - pull[beside ? 1 : 0] * REACH * 0.6;
    return nearest(squares, beside ? [depth, across] : [across, depth]);
  };
  const sighted = held && fling ? aimOf(held.pull) : null;
  const target = sighted ?? aim;
  const bend = held && fling ? 0.15 + Math.hypot(...held.pull) : Number(aim !== null);
  return (
    <>
      <button
        type="button"
        class="zoff-farmer"
        style={boxStyle(layout.farmer)}
        aria-label={t("ladle")}
        aria-disabled={!fling}
        data-testid="ladle"
        data-held={!!held && !!fling}
        onPointerDown={(event) => {
          if (!fling || event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          play("pop");
          setHeld({ finger: event.pointerId, from: [event.clientX, event.clientY], pull: [0, 0] });
        }}
        onPointerMove={(event) => {
          if (held?.finger === event.pointerId) setHeld({ ...held, pull: pullOf(event, held.from) });
        }}
        onPointerUp={(event) => {
          if (held?.finger !== event.pointerId) return;
          setHeld(null);
          const square = aimOf(pullOf(event, held.from));
          if (square) fling?.(square);
          else void narrate(t("pull"));
        }}
        onPointerCancel={(event) => held?.finger === event.pointerId && setHeld(null)}
        onClick={(event) => {
          // A key cannot pull, so it leads to the squares.
          if (event.detail) return;
          event.currentTarget.parentElement
            ?.querySelector<HTMLElement>('.zoff-square[tabindex="0"]')
            ?.focus();
        }}
      >
        <Farmer pose={flung ? "throw" : "idle"} pull={bend} loaded={!!thrower && !flung} />
        {thrower && <Animal animal={thrower.animal} class="zoff-bib" />}
      </button>
      {sighted &&
        Array.from({ length: 11 }, (_, i) => (
          <div
            key={String(i)}
            class="zoff-dot"
            style={{ transform: moved(arc(bowl, middle(sighted), (i + 1) / 12, 1)), background: colour }}
          />
        ))}
      {target && (
        <div
          class="zoff-sight"
          data-testid="sight"
          data-at={target}
          style={{ transform: moved(middle(target)), "--turn": colour }}
        />
      )}
    </>
  );
});
