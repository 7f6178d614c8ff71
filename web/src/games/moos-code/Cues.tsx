/** Pictures of what to do next, for players who cannot read. None of them takes a touch. */

import { useMemo } from "preact/hooks";
import type { Animal as Kind } from "../../client/messages.gen";
import { PICK_MS } from "../../client/numbers.gen";
import { Animal } from "../../shared/players/Animal";
import { Hand } from "../../ui/art/Hand";
import { Line } from "../../ui/art/parts";
import { steady } from "../../ui/steady";
import { type Place, type Point, styleOf } from "./layout";
import { draining } from "./props";
import { t } from "./text";

/** A finger whose tip is at the element's place, with the mark of a tap, a knock or a long press. */
export const Finger = steady(function Finger({ does }: { does: "tap" | "knock" | "hold" }) {
  return (
    <span class="moo-finger" data-does={does}>
      <i class={does === "knock" ? "moo-knock" : "moo-ripple"} />
      <Hand pose="point" colour="var(--seat)" />
    </span>
  );
});

/** From a resting hand towards the tiles: an arrow to slide along, or with a mouse, a finger on the buzzer. */
export const UseYourHand = steady(function UseYourHand({ at, turn }: { at: Point; turn: number }) {
  return (
    <span class="moo-gesture" style={{ left: `${at.x}px`, top: `${at.y}px`, "--turn": `${turn}deg` }}>
      <span class="moo-slide">
        <svg viewBox="0 0 40 80" aria-hidden="true">
          <Line d="M20 76V8M7 21 20 7l13 14" colour="#fff" width={13} />
          <Line d="M20 76V8M7 21 20 7l13 14" colour="var(--seat)" width={7} />
        </svg>
      </span>
      <Finger does="tap" />
    </span>
  );
});

/** On a child's own device, a frame round their place and an arrow that points at it. */
export const YourPlace = steady(function YourPlace({ seat, place }: { seat: number; place: Place }) {
  return (
    <span
      class="moo-yours"
      style={styleOf(place.mat)}
      role="img"
      aria-label={t("yours")}
      data-side={place.side}
      data-testid={`yours-${seat}`}
    >
      <svg viewBox="0 0 40 26" aria-hidden="true">
        <path d="M4 3h32L20 23z" fill="var(--seat)" stroke="#fff" stroke-width="4" stroke-linejoin="round" />
      </svg>
    </span>
  );
});

/** Whoever has buzzed, in a ring that runs out at `until`. */
export const Buzzed = steady(function Buzzed({
  animal,
  at,
  until,
}: {
  animal: Kind;
  at: Point;
  until: number;
}) {
  const time = useMemo(() => draining(until, PICK_MS), [until]);
  return (
    <span class="moo-buzzed" data-testid="buzzed" style={{ left: `${at.x}px`, top: `${at.y}px`, ...time }}>
      <Animal animal={animal} />
      <svg key={until} class="moo-ring" viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="45" pathLength="1" />
      </svg>
    </span>
  );
});
