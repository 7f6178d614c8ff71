import { useState } from "preact/hooks";
import { Line } from "../../art/parts";
import { press } from "../../kit/press";
import { nameOf } from "../../kit/seats";
import type { SeatView } from "../../table/wire.gen";
import { boxStyle } from "./layout";
import { t } from "./text";
import type { View } from "./wire.gen";
import { middle, type Square, wayHome } from "./yard";

interface Props {
  squares: Square[];
  view: View;
  seats: SeatView[];
  /** The places that may be picked now, "home" included. */
  open: Set<string>;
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
export function Squares({ squares, view, seats, open, pick, from, hint }: Props) {
  const [cursor, setCursor] = useState("3,3");
  const walking = view.phase === "walk";
  // With the fox out, every arrow but the one that leads home is small and pale.
  const fleeing = walking && view.fox && from !== "roof" && from !== "home";
  const homeward = fleeing ? (wayHome(squares, view.doors, from)[0] ?? "home") : "";
  const astray = (place: string) => open.has(homeward) && place !== homeward;
  const heading = (place: string) => {
    if (place === "home") return from.startsWith("0,") ? 180 : -90;
    if (from === "roof") return place.startsWith("0,") ? 0 : 90;
    const [[x, y], [toX, toY]] = [middle(from), middle(place)];
    return (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  };

  const button = (place: string, row: number, column: number, width: number, label: string) => (
    <button
      key={place}
      type="button"
      class="zoff-square"
      style={boxStyle([column, row, width, 1])}
      aria-label={label}
      aria-disabled={!open.has(place)}
      tabIndex={place === cursor || (walking && open.has(place)) ? 0 : -1}
      data-testid={`square-${place}`}
      data-place={place}
      data-lit={walking && open.has(place)}
      data-hint={(open.has(place) && (walking || place === hint)) || undefined}
      onFocus={() => setCursor(place)}
      onKeyDown={(event) => {
        const [down, across] = ARROWS[event.key] ?? [];
        if (down === undefined || across === undefined) return;
        event.preventDefault();
        const [y, x] = [row + down, column + (across > 0 ? width : across)];
        if (Math.min(x, y) < 0 || Math.max(x, y) >= view.yard.length) return;
        const yard = event.currentTarget.parentElement;
        const find = (name: string) => yard?.querySelector<HTMLElement>(`[data-place="${name}"]`);
        (find(`${y},${x}`) ?? find("home"))?.focus();
      }}
      {...press(() => open.has(place) && pick(place))}
    >
      {walking && open.has(place) && (
        <svg viewBox="-22 -22 44 44" aria-hidden="true">
          {/* On another hen's square the arrow keeps to the walker's side, so that it is seen to be hers. */}
          <g
            transform={`rotate(${heading(place)}) translate(${view.hens.includes(place) && place !== "home" ? -20 : 0}) scale(${astray(place) ? 0.65 : place === homeward ? 1.2 : 1})`}
            opacity={astray(place) ? 0.6 : 1}
          >
            <circle r="21" fill="var(--turn)" stroke="#fff" stroke-width="3" />
            <Line d="M-10 0h20M1-10 11 0 1 10" colour="#fff" width={6} />
          </g>
        </svg>
      )}
    </button>
  );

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
      {button("home", 0, 0, 3, t("home"))}
      {squares.map((square) => button(square.name, square.row, square.column, 1, describe(square)))}
    </fieldset>
  );
}
