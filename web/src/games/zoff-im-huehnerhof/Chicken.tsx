import { useLayoutEffect, useRef } from "preact/hooks";
import type { SeatView } from "../../client/messages.gen";
import { Animal } from "../../shared/players/Animal";
import { COLOURS } from "../../shared/players/seats";
import { Hen, type HenPose } from "../../ui/art/Hen";
import { animate, stillness } from "../../ui/motion";
import { steady } from "../../ui/steady";
import { moved } from "./layout";
import type { Point } from "./yard";

interface Props {
  index: number;
  seat: SeatView;
  place: string;
  at: Point;
  pose: HenPose;
  active: boolean;
  /** The side that she moves to, to make room for a hen who is passing or may do so next. */
  aside?: "left" | "right";
  hopMs: number;
}

const HOP = ["none", "translateY(-27%)", "none"].map((transform) => ({ transform, easing: "ease-in-out" }));

/** A player's hen. She hops to each new place by herself, and faces the way she went. */
export const Chicken = steady(function Chicken(props: Props) {
  const { index, seat, place, at, pose, active, aside, hopMs } = props;
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!stillness.matches) animate(body.current, HOP, hopMs);
  }, [place]);
  const last = useRef({ x: at[0], left: false });
  if (at[0] !== last.current.x) last.current = { x: at[0], left: at[0] < last.current.x };
  return (
    <div
      class="zoff-hen"
      style={{ transform: moved(at), zIndex: aside ? 13 : active ? 12 : 4 + Math.floor(at[1]) }}
      data-testid={`hen-${index}`}
      data-at={place}
      data-active={active}
      data-aside={aside}
      data-pose={pose}
    >
      <div class="zoff-figure">
        <div ref={body} class="zoff-hop">
          <Hen colour={COLOURS[seat.animal]} pose={pose} class={last.current.left ? "zoff-left" : ""} />
          <Animal animal={seat.animal} class="zoff-tag" />
        </div>
      </div>
    </div>
  );
});
