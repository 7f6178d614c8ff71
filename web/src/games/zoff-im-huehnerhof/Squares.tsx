import { useState } from "preact/hooks";
import { Line } from "../../art/parts";
import { press } from "../../kit/press";
import { nameOf } from "../../kit/seats";
import { steady } from "../../kit/steady";
import type { SeatView } from "../../table/wire.gen";
import { boxStyle } from "./layout";
import { t } from "./text";
import type { View } from "./wire.gen";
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

  const button = (place: string, label: string) => {
    const offered = open.includes(place);
    return (
      <SquareButton
        key={place}
        place={place}
        label={label}
        offered={offered}
        tabbed={place === cursor || (walking && offered)}
        hinted={offered && (walking || place === hint)}
        arrow={walking && offered ? arrowOn(place) : null}
        pick={pick}
        onFocus={setCursor}
      />
    );
  };

  const describe = ({ name, row, column, flowers, feather }: Square) =>
    [
      t("square", { row: row + 1, column: column + 1 }),
      flowers && t("flowers", { count: flowers }),
      feather && t("feather"),
      view.grains[name] && t("grains", { count: view.grains[name] }),
      view.hens.includes(name) && t("hen", { name: nameOf(seats[view.hens.indexOf(name)]) }),
      name === view.landed && t("landed"),
      view.doors.includes(name) && t("door"),
    ]
      .filter(Boolean)
      .join(", ");

  return (
    <fieldset class="zoff-squares" aria-label={t("yard")}>
      {button("home", t("home"))}
      {squares.map((square) => button(square.name, describe(square)))}
    </fieldset>
  );
});

/** The way from one place to the next, in degrees clockwise from the right. */
function heading(from: string, place: string): number {
  if (place === "home") return from.startsWith("0,") ? 180 : -90;
  if (from === "roof") return place.startsWith("0,") ? 0 : 90;
  const [[x, y], [toX, toY]] = [middle(from), middle(place)];
  return (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
}

interface ButtonProps {
  place: string;
  label: string;
  offered: boolean;
  tabbed: boolean;
  hinted: boolean;
  arrow: ArrowProps | null;
  pick(place: string): void;
  onFocus(place: string): void;
}

const SquareButton = steady(function SquareButton(props: ButtonProps) {
  const { place, offered, arrow } = props;
  const [row = 0, column = 0] = place === "home" ? [] : place.split(",").map(Number);
  const width = place === "home" ? 3 : 1;
  return (
    <button
      type="button"
      class="zoff-square"
      style={{ ...boxStyle([column, row, width, 1]), "--turn": arrow?.colour }}
      aria-label={props.label}
      aria-disabled={!offered}
      tabIndex={props.tabbed ? 0 : -1}
      data-testid={`square-${place}`}
      data-place={place}
      data-lit={arrow !== null}
      data-hint={props.hinted || undefined}
      onFocus={() => props.onFocus(place)}
      onKeyDown={(event) => {
        const [down, across] = ARROWS[event.key] ?? [];
        if (down === undefined || across === undefined) return;
        event.preventDefault();
        const [y, x] = [row + down, column + (across > 0 ? width : across)];
        const yard = event.currentTarget.parentElement;
        const find = (name: string) => yard?.querySelector<HTMLElement>(`[data-place="${name}"]`);
        (y === 0 && x >= 0 && x < 3 ? find("home") : find(`${y},${x}`))?.focus();
      }}
      {...press(() => offered && props.pick(place))}
    >
      {arrow && <Arrow {...arrow} />}
    </button>
  );
});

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
