import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Animal } from "../../shared/players/Animal";
import { COLOURS, nameOf } from "../../shared/players/seats";
import { Hand } from "../../ui/art/Hand";
import { animate } from "../../ui/motion";
import type { Kitchen, Tile } from "./kinds";
import { type Box, type Layout, middle, type Place, type Point, tileAt } from "./layout";
import { t } from "./text";
import type { Hands } from "./useHands";

export interface GloveProps {
  table: Kitchen;
  seat: number;
  place: Place;
  layout: Layout;
  /** The tile in each of the layout's places. */
  spread: Tile[];
  hands: Hands;
}

interface Grip {
  pointer: number;
  at: number;
  from: Point;
  /** The board's corner on the screen, read once, as reading it makes the browser lay the page out. */
  corner: Point;
  /** Where the finger is, once it has left `from`. */
  to: Point | null;
  /** Where the finger last came to rest. */
  rest: Point;
}

/** A hand that stays so long on a tile is down, although the finger has not let go. */
const REST_MS = 800;

export const TURNS = { bottom: 0, left: 90, right: -90 };

const placed = ({ x, y }: Point, scale: number) => `translate(${x}px, ${y}px) scale(${scale})`;
const pointOf = (event: PointerEvent, { x, y }: Point): Point => ({
  x: event.clientX - x,
  y: event.clientY - y,
});

/**
 * A hand that slides to a tile under its owner's finger, and buzzes when it is only tapped. Where a tap on a
 * tile is enough, it shows only once it lies there.
 */
export function Glove({ table, seat, place, layout, spread, hands }: GloveProps) {
  /** The index of the tile under a held hand, or -1. A slide draws the hand afresh only when this changes. */
  const [hovered, setHovered] = useState<number | null>(null);
  const grip = useRef<Grip | null>(null);
  const button = useRef<HTMLButtonElement>(null);
  const { view } = table;
  const who = table.seats[seat];
  const { tiles, handSize } = layout;
  const ready = hands.ready(seat);
  const down = view.hands.find((hand) => hand.seat === seat);
  const lying = down ? down.tile : view.phase === "search" ? hands.sent.get(seat) : null;
  const box = lying === null || lying === undefined ? undefined : tiles[spread.indexOf(lying)];
  const held = ready && hovered !== null;

  let spot = (held && grip.current?.to) || place.hand;
  let scale = 1;
  if (box) {
    // Hands keep to the tile's edge, each in its own direction, so that the foods stay in sight.
    const angle = 0.8 + (seat * 2 * Math.PI) / table.seats.length;
    const { x, y } = middle(box);
    spot = { x: x + Math.cos(angle) * box.w * 0.4, y: y + Math.sin(angle) * box.h * 0.4 };
    scale = Math.min(1, (box.h * (down && !down.right ? 0.5 : 0.7)) / handSize);
  }

  const over = held && !box ? spread[hovered] : undefined;
  const { ring, wind } = useRest(over, (tile) => {
    if (!hands.put(seat, tile, performance.now())) return;
    grip.current = null;
    setHovered(null);
  });

  const transform = placed(spot, scale);
  // A slide has moved the hand behind Preact's back, so Preact may see nothing to change.
  useLayoutEffect(() => button.current?.style.setProperty("transform", transform));
  if (!who) return null;

  const gripOf = (event: PointerEvent) => (grip.current?.pointer === event.pointerId ? grip.current : null);

  return (
    <>
      {held && <Over tiles={tiles} index={hovered} />}
      <button
        ref={button}
        type="button"
        class="moo-hand"
        style={{ transform, "--turn": `${TURNS[place.side]}deg` }}
        aria-label={hands.shared ? t("hand", { name: nameOf(who), key: hands.keyOf(seat) }) : nameOf(who)}
        aria-disabled={!ready}
        tabIndex={hands.shared && hands.keyOf(seat) ? 0 : -1}
        data-testid={`hand-${seat}`}
        data-hint={ready && hands.shared && hands.picker === null ? "" : undefined}
        data-hint-to=".moo-cloth"
        data-held={held}
        data-lying={box !== undefined}
        data-spent={down !== undefined && !down.right}
        onPointerDown={(event) => {
          if (event.button !== 0 || !table.you.includes(seat)) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          const corner = event.currentTarget.offsetParent?.getBoundingClientRect() ?? { x: 0, y: 0 };
          const from = pointOf(event, corner);
          grip.current = {
            pointer: event.pointerId,
            at: event.timeStamp,
            from,
            corner,
            to: null,
            rest: from,
          };
          setHovered(-1);
        }}
        onPointerMove={(event) => {
          const now = gripOf(event);
          if (!now) return;
          const point = pointOf(event, now.corner);
          if (!now.to && Math.hypot(point.x - now.from.x, point.y - now.from.y) <= handSize / 3) return;
          now.to = point;
          if (held && !box) event.currentTarget.style.transform = placed(point, 1);
          setHovered(tileAt(tiles, point));
          if (Math.hypot(point.x - now.rest.x, point.y - now.rest.y) <= handSize / 3) return;
          now.rest = point;
          wind();
        }}
        onPointerUp={(event) => {
          const now = gripOf(event);
          if (!now) return;
          const tile = spread[tileAt(tiles, pointOf(event, now.corner))];
          if (!now.to) hands.buzz(seat, now.at) || hands.buzz(seat, event.timeStamp);
          else if (tile !== undefined) hands.put(seat, tile, event.timeStamp);
        }}
        onLostPointerCapture={(event) => {
          if (!gripOf(event)) return;
          grip.current = null;
          setHovered(null);
        }}
        onClick={(event) => event.detail === 0 && hands.buzz(seat, event.timeStamp)}
      >
        {over !== undefined && (
          <svg class="moo-resting" data-testid="resting" viewBox="0 0 100 100" aria-hidden="true">
            <circle cx="50" cy="50" r="44" />
            <circle ref={ring} cx="50" cy="50" r="44" pathLength="1" />
          </svg>
        )}
        <span class="moo-glove">
          <Hand colour={COLOURS[who.animal]} />
          <span class="moo-crest">
            <Animal animal={who.animal} />
          </span>
        </span>
        {hands.shared && hands.keyOf(seat) && !box && <kbd>{hands.keyOf(seat)}</kbd>}
      </button>
    </>
  );
}

/** Fills `ring` while a hand is `over` one tile, and then puts the hand down. `wind` starts it again. */
function useRest(over: Tile | undefined, putDown: (tile: Tile) => void) {
  const ring = useRef<SVGCircleElement>(null);
  const filling = useRef<Animation | undefined>(undefined);
  const newest = useRef(putDown);
  newest.current = putDown;
  const wind = () => {
    if (over === undefined) return;
    const frames = [{ strokeDashoffset: 1 }, { strokeDashoffset: 0 }];
    filling.current = animate(ring.current, frames, { duration: REST_MS, easing: "steps(20)" });
    filling.current?.addEventListener("finish", () => newest.current(over));
  };
  useLayoutEffect(() => {
    wind();
    return () => filling.current?.cancel();
  }, [over]);
  return { ring, wind };
}

/** The frame round the tile under a hand. Tiles are of one size, so it moves without being painted again. */
function Over({ tiles, index }: { tiles: Box[]; index: number }) {
  const box = tiles.at(index) as Box;
  const style = {
    width: `${box.w}px`,
    height: `${box.h}px`,
    transform: placed(box, 1),
    opacity: Number(index >= 0),
  };
  return <div class="moo-over" style={style} />;
}
