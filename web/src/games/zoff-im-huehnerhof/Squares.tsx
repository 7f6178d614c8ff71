import { useMemo, useState } from "preact/hooks";
import type { SeatView } from "../../client/messages.gen";
import { nameOf } from "../../shared/players/seats";
import { Line } from "../../ui/art/parts";
import { language } from "../../ui/language";
import { press } from "../../ui/press";
import { steady } from "../../ui/steady";
import { boxStyle } from "./layout";
import type { View } from "./messages.gen";
import { placeName, t } from "./text";
import { middle, type Square, wayHome } from "./yard";

interface Props {
  squares: Square[];
  view: Pick<View, "phase" | "fox" | "doors" | "hens" | "grains" | "landed">;
  seats: SeatView[];
  /** The places that may be picked now, "home" included. */
  open: string[];
  colour: string;
  pick(place: string): void;
  /** Where the walking hen is. */
  from: string;
  /** The square that a waiting thrower is pointed to. */
  hint: string;
}

const COOP_WIDTH = 3;

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A button over each square and one over the coop. Tab visits the lit ones in a walk; arrows reach all. */
export const Squares = steady(function Squares({
  squares,
  view,
  seats,
  open,
  colour,
  pick,
  from,
  hint,
}: Props) {
  const [cursor, setCursor] = useState("3,3");
  const walking = view.phase === "walk";
  // With the fox out, every arrow but the one that leads home is small and pale.
  const fleeing = walking && view.fox && from !== "roof" && from !== "home";
  const homeward = fleeing ? (wayHome(squares, view.doors, from)[0] ?? "home") : "";
  const arrowOn = (place: string): ArrowProps => ({
    heading: heading(from, place),
    shared: view.hens.includes(place) && place !== "home",
    rank: place === homeward ? "best" : open.includes(homeward) ? "astray" : "plain",
    colour,
  });

  const places = useMemo(() => placesOf(squares), [squares, language.value]);
  const describe = (place: string, lasting: string) =>
    place === "home"
      ? lasting
      : [
          lasting,
          view.grains[place] && t("grains", { count: view.grains[place] }),
          view.hens.includes(place) && t("hen", { name: nameOf(seats[view.hens.indexOf(place)]) }),
          place === view.landed && t("landed"),
          view.doors.includes(place) && t("door"),
        ]
          .filter(Boolean)
          .join(", ");

  // Every button changes twice a turn, so they are kept plain and share their handlers.
  return (
    <fieldset
      class="zoff-squares"
      aria-label={t("yard")}
      onFocusIn={(event) => setCursor(placeOf(event))}
      onKeyDown={moveFocus}
      {...press((_, event) => open.includes(placeOf(event)) && pick(placeOf(event)))}
    >
      {places.map(({ place, style, lasting }) => {
        const offered = open.includes(place);
        const lit = walking && offered;
        return (
          <button
            key={place}
            type="button"
            class="zoff-square"
            style={lit ? { ...style, "--turn": colour } : style}
            aria-label={describe(place, lasting)}
            aria-disabled={!offered}
            tabIndex={place === cursor || lit ? 0 : -1}
            data-testid={`square-${place}`}
            data-place={place}
            data-lit={lit}
            data-hint={lit || (offered && place === hint) || undefined}
          >
            {lit && <Arrow {...arrowOn(place)} />}
          </button>
        );
      })}
    </fieldset>
  );
});

/** What never changes about each button: where it is, and the start of its label. */
function placesOf(squares: Square[]) {
  return [
    { place: "home", style: boxStyle([0, 0, COOP_WIDTH, 1]), lasting: t("home") },
    ...squares.map(({ name, row, column, flowers, feather }) => ({
      place: name,
      style: boxStyle([column, row, 1, 1]),
      lasting: [placeName(name), flowers && t("flowers", { count: flowers }), feather && t("feather")]
        .filter(Boolean)
        .join(", "),
    })),
  ];
}

const placeOf = (event: Event) => (event.target as HTMLElement).dataset.place ?? "";

function moveFocus(event: KeyboardEvent): void {
  const [down, across] = ARROWS[event.key] ?? [];
  if (down === undefined || across === undefined) return;
  event.preventDefault();
  const place = placeOf(event);
  const [row = 0, column = 0] = place === "home" ? [] : place.split(",").map(Number);
  const [y, x] = [row + down, column + (across > 0 && place === "home" ? COOP_WIDTH : across)];
  const next = y === 0 && x >= 0 && x < COOP_WIDTH ? "home" : `${y},${x}`;
  (event.currentTarget as HTMLElement).querySelector<HTMLElement>(`[data-place="${next}"]`)?.focus();
}

/** The way from one place to the next, in degrees clockwise from the right. */
function heading(from: string, place: string): number {
  if (place === "home") return from.startsWith("0,") ? 180 : -90;
  if (from === "roof") return place.startsWith("0,") ? 0 : 90;
  const [[x, y], [toX, toY]] = [middle(from), middle(place)];
  return (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
}

interface ArrowProps {
  heading: number;
  /** On another hen's square the arrow keeps to the walker's side, so that it is seen to be hers. */
  shared: boolean;
  rank: keyof typeof ARROW_SIZES;
  colour: string;
}

const ARROW_SIZES = { best: 1.2, plain: 1, astray: 0.65 };

function Arrow({ heading, shared, rank, colour }: ArrowProps) {
  return (
    <svg viewBox="-22 -22 44 44" aria-hidden="true">
      <g
        transform={`rotate(${heading}) translate(${shared ? -20 : 0}) scale(${ARROW_SIZES[rank]})`}
        opacity={rank === "astray" ? 0.6 : 1}
      >
        <circle r="21" fill={colour} stroke="#fff" stroke-width="3" />
        <Line d="M-10 0h20M1-10 11 0 1 10" colour="#fff" width={6} />
      </g>
    </svg>
  );
}
