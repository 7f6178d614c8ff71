import { useLayoutEffect, useRef } from "preact/hooks";
import type { SeatView } from "../../client/messages.gen";
import { Animal } from "../../shared/players/Animal";
import { COLOURS, nameOf } from "../../shared/players/seats";
import { Line } from "../../ui/art/parts";
import { animate, stillness } from "../../ui/motion";
import { steady } from "../../ui/steady";
import { type Box, boxStyle } from "./layout";
import { placeName, t } from "./text";
import { TiltedGrain } from "./things";

/** Where each grain of a heap lies: rows of five, so that two heaps are easy to compare. */
const HEAP = Array.from({ length: 20 }, (_, i) => {
  const row = Math.floor(i / 5);
  return { x: 22 + (i % 5) * 18 + (row % 2) * 5, y: 54 - row * 14, turn: ((i * 2) % 3) * 22 - 22 };
});

const BUMP = { duration: 300, easing: "ease-out" };

interface Props {
  index: number;
  seat: SeatView;
  grains: number;
  active: boolean;
  box: Box;
  /** Where the player's hen is, for a screen reader. */
  hen?: string;
}

/** A player's badge and their bowl of grain. */
export const Store = steady(function Store({ index, seat, grains, active, box, hen }: Props) {
  const colour = COLOURS[seat.animal];
  return (
    <div
      class="zoff-store"
      style={{ ...boxStyle(box), "--seat": colour }}
      role="img"
      aria-label={
        t("store", { name: nameOf(seat), count: grains }) +
        (hen ? `. ${t("hen", { name: placeName(hen) })}` : "")
      }
      data-testid={`store-${index}`}
      data-grains={grains}
      data-active={active}
      data-named={!!seat.name}
    >
      <div class="zoff-owner">
        <Animal animal={seat.animal} bot={seat.bot} />
      </div>
      <Bowl grains={grains} />
      {seat.name && <span class="zoff-name">{seat.name}</span>}
    </div>
  );
});

export const Bowl = steady(function Bowl({ grains }: { grains: number }) {
  const bowl = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    if (!stillness.matches) animate(bowl.current, [{}, { transform: "scale(1.18)", offset: 0.4 }, {}], BUMP);
  }, [grains]);
  return (
    <svg ref={bowl} class="zoff-bowl" viewBox="0 0 120 112" aria-hidden="true">
      <ellipse cx="60" cy="63" rx="55" ry="9" fill="#7d4f28" />
      {HEAP.slice(0, grains)
        .reverse()
        .map(({ x, y, turn }) => (
          <TiltedGrain key={`${x} ${y}`} turn={turn} at={[x - 14, y - 14, 28, 28]} />
        ))}
      <path d="M4 63q56 12 112 0-2 34-28 45H32Q6 97 4 63z" fill="#b57a42" />
      <Line d="M6 64q54 11 108 0" colour="#e3ab66" width={7} />
      <text x="60" y="103" text-anchor="middle" font-size="36" font-weight="700" fill="#fff">
        {grains}
      </text>
    </svg>
  );
});
