import { useEffect, useState } from "preact/hooks";
import { Animal } from "../../art/Animal";
import { press } from "../../kit/press";
import { COLOURS, nameOf } from "../../kit/seats";
import type { CookieTable, Scene } from "./acting";
import { at, cookieSpots, type Layout, PLACE, towards } from "./layout";
import { CookieShape, DomeShape, Sign } from "./pieces";
import { t } from "./text";

/** A plate with `count` cookies, and in the simple game a ring for each one still to win. */
function Plate({ count, goal }: { count: number; goal: number | null }) {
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
            <g transform={`rotate(${n * 77})`}>
              <CookieShape />
            </g>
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
}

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
  const open = table.legal.includes(move);
  const name = nameOf(player);
  const plate = count === null ? t("covered", { name }) : t("plate", { name, count });
  const colour = COLOURS[player.animal];
  const partner = own ? scene.seat : seat === scene.seat ? view.seat : undefined;
  const slidesTo = scene.step === "slide" && partner !== undefined && layout.places[partner];
  // A dome travels with its plate, so after a swap it lifts at the chooser's place.
  const arriving = own && scene.step === "slide";
  const gone = seat === scene.seat && scene.step === "reveal";
  const lit = table.result ? table.result.winners.includes(seat) : own;

  return (
    <button
      type="button"
      class="mc-place"
      style={{ ...at(box), "--colour": colour, "--unit": `${box.width / PLACE.width}px` }}
      aria-label={open ? t(own ? "keep" : "swap", { plate }) : plate}
      aria-disabled={!open}
      tabIndex={open ? 0 : -1}
      data-testid={`plate-${seat}`}
      data-hint={open || undefined}
      data-lit={lit || undefined}
      data-chosen={(touched && !table.legal.length) || undefined}
      {...press((time) => table.send(move, time) && setTouched(true))}
    >
      <span class="mc-mat" />
      <span
        class={slidesTo ? "mc-dish mc-sliding" : "mc-dish"}
        style={slidesTo ? towards(box, slidesTo) : undefined}
      >
        <Plate count={count ?? 0} goal={view.goal} />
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
      <span key={count} class="mc-count" data-testid={`count-${seat}`}>
        {count ?? "?"}
      </span>
      {open ? (
        <Sign kind={own ? "keep" : "swap"} />
      ) : (
        player.name && <span class="mc-name">{player.name}</span>
      )}
    </button>
  );
}
