import { useEffect, useState } from "preact/hooks";
import type { SeatView } from "../../client/messages.gen";
import { Animal } from "../../shared/players/Animal";
import { COLOURS, nameOf } from "../../shared/players/seats";
import { press } from "../../ui/press";
import { steady } from "../../ui/steady";
import type { CookieTable, Scene } from "./acting";
import { at, type Box, cookieSpots, type Layout, PLACE, towards } from "./layout";
import { DomeShape, Heaped, Sign } from "./pieces";
import { t } from "./text";

/** A plate with `count` cookies, and in the simple game a ring for each one still to win. */
const Plate = steady(function Plate({ count, goal }: { count: number; goal: number | null }) {
  return (
    <svg class="icon" viewBox={`0 0 ${PLACE.width} ${PLACE.height}`} aria-hidden="true">
      <g transform={`translate(${PLACE.x} ${PLACE.y})`}>
        <ellipse cy="3" rx="86" ry="62" fill="#c5d6e0" />
        <ellipse rx="86" ry="61" fill="#fff" />
        <ellipse
          rx="80"
          ry="55.5"
          fill="none"
          stroke="#7fbfe0"
          stroke-width="3"
          stroke-dasharray="0 9"
          stroke-linecap="round"
        />
        <ellipse rx="72" ry="48" fill="#e6eff4" />
        <ellipse cy="2" rx="70" ry="46" fill="#f8fbfc" />
      </g>
      {cookieSpots(goal ?? count).map(({ x, y, size }, n) => (
        <g key={n} class="mc-spot" style={{ transform: `translate(${x}px, ${y}px) scale(${size / 100})` }}>
          {n < count ? (
            <Heaped nth={n} />
          ) : (
            <circle
              r="43"
              fill="#f6ecd9"
              stroke="#c9a883"
              stroke-width="5"
              stroke-dasharray="10 12.5"
              stroke-linecap="round"
            />
          )}
        </g>
      ))}
    </svg>
  );
});

/** A player's place at the table. After a cowbell it is the button that takes, or keeps, its plate. */
export function Place(props: { table: CookieTable; layout: Layout; scene: Scene; seat: number }) {
  const { table, layout, scene, seat } = props;
  const { view } = table;
  const [player, box] = [table.seats[seat], layout.places[seat]];
  // The plate answers the touch before the server does.
  const [touched, setTouched] = useState(false);
  useEffect(() => setTouched(false), [table.prompt, table.resets, table.legal.length > 0]);
  if (!player || !box) return null;

  const count = view.plates[seat] ?? null;
  const own = seat === view.seat;
  const move = own ? `${seat} keep` : `${view.seat} swap ${seat}`;
  const chooser = table.legal.includes(move) ? table.seats[view.seat] : undefined;
  const partner = own ? scene.seat : seat === scene.seat ? view.seat : undefined;
  const slidesTo = scene.step === "slide" && partner !== undefined && layout.places[partner];
  return (
    <Setting
      seat={seat}
      player={player}
      box={box}
      count={count}
      goal={view.goal}
      offer={chooser ? { kind: own ? "keep" : "swap", colour: COLOURS[chooser.animal] } : null}
      lit={table.result ? table.result.winners.includes(seat) : own}
      chosen={touched && !table.legal.length}
      slide={slidesTo || null}
      // A dome travels with its plate, so after a swap it lifts at the chooser's place.
      arriving={own && scene.step === "slide"}
      trading={scene.step === "slide"}
      gone={seat === scene.seat && scene.step === "reveal"}
      choose={(time) => table.send(move, time) && setTouched(true)}
    />
  );
}

interface SettingProps {
  seat: number;
  player: SeatView;
  box: Box;
  count: number | null;
  goal: number | null;
  /** What a tap would do now, and for whom. */
  offer: { kind: "keep" | "swap"; colour: string } | null;
  lit: boolean;
  chosen: boolean;
  /** The place that the plate is sliding to. */
  slide: Box | null;
  arriving: boolean;
  /** Two plates are on their way, so no count is shown. */
  trading: boolean;
  gone: boolean;
  choose(time: number): void;
}

const Setting = steady(function Setting(props: SettingProps) {
  const { seat, player, box, count, goal, offer, lit, chosen, slide, arriving, trading, gone } = props;
  const open = offer !== null;
  const name = nameOf(player);
  const plate = count === null ? t("covered", { name }) : t("plate", { name, count });
  const colour = COLOURS[player.animal];
  return (
    <button
      type="button"
      class="mc-place"
      style={{ ...at(box), "--colour": colour, "--unit": `${box.width / PLACE.width}px` }}
      aria-label={offer ? t(offer.kind, { plate }) : plate}
      aria-disabled={!open}
      tabIndex={open ? 0 : -1}
      data-testid={`plate-${seat}`}
      data-hint={open || undefined}
      data-lit={lit || undefined}
      data-chosen={chosen || undefined}
      {...press(props.choose)}
    >
      <span class="mc-mat" />
      <span class={slide ? "mc-dish mc-sliding" : "mc-dish"} style={slide ? towards(box, slide) : undefined}>
        <Plate count={count ?? 0} goal={goal} />
        <svg
          class="mc-dome"
          viewBox={`0 0 ${PLACE.width} ${PLACE.height}`}
          aria-hidden="true"
          data-down={count === null || arriving || undefined}
          data-unseen={arriving || gone || undefined}
        >
          <DomeShape colour={colour} />
        </svg>
      </span>
      <span class="mc-owner">
        <Animal animal={player.animal} bot={player.bot} />
      </span>
      <span key={count} class="mc-count" data-unseen={trading || undefined} data-testid={`count-${seat}`}>
        {count ?? "?"}
      </span>
      {offer ? <Sign {...offer} /> : player.name && <span class="mc-name">{player.name}</span>}
    </button>
  );
});
