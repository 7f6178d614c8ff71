import { useRef } from "preact/hooks";
import { Animal } from "../../art/Animal";
import { Hen, type HenPose } from "../../art/Hen";
import { COLOURS } from "../../kit/seats";
import type { SeatView } from "../../table/wire.gen";
import { moved } from "./layout";
import { Flower } from "./things";
import type { Point } from "./yard";

interface Props {
  index: number;
  seat: SeatView;
  place: string;
  at: Point;
  pose: HenPose;
  active: boolean;
  /** The flowers of her walk, and how many of them she has used. */
  flowers: number;
  used: number;
}

/** A player's hen. She hops to each new place by herself, and faces the way she went. */
export function Chicken({ index, seat, place, at, pose, active, flowers, used }: Props) {
  const last = useRef({ x: at[0], left: false });
  if (at[0] !== last.current.x) last.current = { x: at[0], left: at[0] < last.current.x };
  return (
    <div
      class="zoff-hen"
      style={{ transform: moved(at), zIndex: active ? 12 : 4 + Math.floor(at[1]) }}
      data-testid={`hen-${index}`}
      data-at={place}
      data-active={active}
      data-pose={pose}
    >
      <div class="zoff-figure">
        <div key={place} class="zoff-hop">
          <Hen colour={COLOURS[seat.animal]} pose={pose} class={last.current.left ? "zoff-left" : ""} />
          <Animal animal={seat.animal} class="zoff-tag" />
        </div>
      </div>
      {flowers > used && (
        <svg class="zoff-steps" viewBox={`0 0 ${flowers * 32 + 8} 38`} aria-hidden="true">
          <rect width="100%" height="38" rx="19" fill="#4a3222" opacity=".85" />
          {Array.from({ length: flowers }, (_, i) => (
            <g key={String(i)} opacity={i < flowers - used ? 1 : 0.2}>
              <Flower x={20 + i * 32} y={18} of={flowers} />
            </g>
          ))}
        </svg>
      )}
    </div>
  );
}
