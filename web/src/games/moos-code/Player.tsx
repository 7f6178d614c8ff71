import { useRef, useState } from "preact/hooks";
import hourglass from "~icons/fluent-emoji-flat/hourglass-not-done";
import monkey from "~icons/fluent-emoji-flat/see-no-evil-monkey";
import { Animal } from "../../art/Animal";
import { Hand } from "../../art/Hand";
import { Icon } from "../../art/Icon";
import { COLOURS, nameOf } from "../../kit/seats";
import { steady } from "../../kit/steady";
import type { SeatView } from "../../table/wire.gen";
import { CardBack } from "./CardBack";
import { Buzzed, UseYourHand } from "./Cues";
import type { Kitchen } from "./kinds";
import { type Layout, middle, type Place, type Point, styleOf, tileAt } from "./layout";
import { Spoon } from "./props";
import { tileOf } from "./Tiles";
import { t } from "./text";
import type { Hands } from "./useHands";

interface Props {
  table: Kitchen;
  seat: number;
  place: Place;
  layout: Layout;
  hands: Hands;
  /** A card that only the tapper may see is on this screen. */
  secret: boolean;
}

const TURNS = { bottom: 0, left: 90, right: -90 };
/** More places for cards than this would be too small to count. */
const MOST_SLOTS = 6;

/** One player's place at the table: their badge, their cards, and their hand or the spoon. */
export function Player(props: Props) {
  const { table, seat, place, hands, secret } = props;
  const { view } = table;
  const who = table.seats[seat];
  if (!who) return null;
  const score = view.scores[seat] ?? 0;
  const hasSpoon = view.spoon === seat;
  const asked = table.asked.includes(seat) && !table.acting;
  const until = hands.open ? hands.buzzedUntil(seat) : null;
  const active = asked && (hasSpoon || (hands.opened(seat) && (!hands.anyBuzz || until !== null)));
  const heldBack = hands.open && !hands.opened(seat) && view.searching.includes(seat);
  const looksAway = secret && !hasSpoon && !who.bot && table.you.includes(seat);
  const handShows = hands.shared && !secret;
  const holds = hasSpoon ? "spoon" : looksAway ? "eyes" : handShows ? "hand" : "nothing";
  const unsure = handShows && hands.ready(seat) && !hands.anyBuzz && !hands.practised(seat);
  return (
    <div
      class="moo-player"
      style={{ "--seat": COLOURS[who.animal] }}
      data-active={active}
      data-waiting={hands.open && !active}
      data-holds={holds}
      data-away={who.away}
    >
      <Mat seat={seat} who={who} place={place} score={score} target={view.target} holds={holds} />
      {heldBack && (
        <div class="moo-held-back" style={styleOf(place.mat)}>
          <Icon svg={hourglass} class="moo-wait" />
        </div>
      )}
      {!hasSpoon && <Glove {...props} />}
      {unsure && <UseYourHand at={place.hand} turn={TURNS[place.side]} />}
      {until && <Buzzed animal={who.animal} at={place.hand} until={until} />}
    </div>
  );
}

interface MatProps {
  seat: number;
  who: SeatView;
  place: Place;
  score: number;
  target: number;
  holds: "spoon" | "eyes" | "hand" | "nothing";
}

const Mat = steady(function Mat({ seat, who, place, score, target, holds }: MatProps) {
  return (
    <div class="moo-mat" style={styleOf(place.mat)} data-side={place.side} data-slim={place.slim}>
      <div class="moo-badge">
        <Animal animal={who.animal} bot={who.bot} />
        <b>{nameOf(who)}</b>
      </div>
      <div class="moo-rest">
        {holds === "spoon" && <Spoon />}
        {holds === "eyes" && <Icon svg={monkey} />}
      </div>
      <div
        class="moo-won"
        role="img"
        aria-label={t("cards", { name: nameOf(who), count: score })}
        data-testid={`score-${seat}`}
        data-part={`won-${seat}`}
      >
        {target > MOST_SLOTS ? (
          <b>{score}</b>
        ) : (
          Array.from({ length: target }, (_, slot) => <i key={slot}>{slot < score && <CardBack />}</i>)
        )}
      </div>
    </div>
  );
});

/**
 * A hand that slides to a tile under its owner's finger, and buzzes when it is only tapped. Where a tap on a
 * tile is enough, it shows only once it lies there.
 */
function Glove({ table, seat, place, layout, hands }: Props) {
  const [dragged, setDragged] = useState<Point | null>(null);
  const grip = useRef<{ pointer: number; at: number; from: Point; left: boolean } | null>(null);
  const { view } = table;
  const who = table.seats[seat];
  if (!who) return null;

  const { tiles, handSize } = layout;
  const ready = hands.ready(seat);
  const down = view.hands.find((hand) => hand.seat === seat);
  const lying = down ? down.tile : view.phase === "search" ? hands.sent.get(seat) : null;
  const box = lying === null || lying === undefined ? undefined : tiles.at(lying === "mouse" ? -1 : lying);
  const held = ready ? dragged : null;
  const over = held && tiles[tileAt(tiles, held)];

  let spot = held ?? place.hand;
  let scale = 1;
  if (box) {
    // Hands keep to the tile's edge, each in its own direction, so that the foods stay in sight.
    const angle = 0.8 + (seat * 2 * Math.PI) / table.seats.length;
    const { x, y } = middle(box);
    spot = { x: x + Math.cos(angle) * box.w * 0.4, y: y + Math.sin(angle) * box.h * 0.4 };
    scale = Math.min(1, (box.h * (down && !down.right ? 0.5 : 0.7)) / handSize);
  }

  const pointOf = (event: PointerEvent): Point => {
    const board = (event.currentTarget as HTMLElement).offsetParent?.getBoundingClientRect();
    return { x: event.clientX - (board?.x ?? 0), y: event.clientY - (board?.y ?? 0) };
  };
  const gripOf = (event: PointerEvent) => (grip.current?.pointer === event.pointerId ? grip.current : null);

  return (
    <>
      {over && <div class="moo-over" style={styleOf(over)} />}
      <button
        type="button"
        class="moo-hand"
        style={{
          transform: `translate(${spot.x}px, ${spot.y}px) scale(${scale})`,
          "--turn": `${TURNS[place.side]}deg`,
        }}
        aria-label={hands.shared ? t("hand", { name: nameOf(who), key: hands.keyOf(seat) }) : nameOf(who)}
        aria-disabled={!ready}
        tabIndex={hands.shared && hands.keyOf(seat) ? 0 : -1}
        data-testid={`hand-${seat}`}
        data-hint={ready && hands.shared && hands.picker === null ? "" : undefined}
        data-hint-to=".moo-cloth"
        data-held={held !== null}
        data-lying={box !== undefined}
        data-spent={down !== undefined && !down.right}
        onPointerDown={(event) => {
          if (event.button !== 0 || !table.you.includes(seat)) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          grip.current = { pointer: event.pointerId, at: event.timeStamp, from: pointOf(event), left: false };
          setDragged(place.hand);
        }}
        onPointerMove={(event) => {
          const now = gripOf(event);
          if (!now) return;
          const point = pointOf(event);
          now.left ||= Math.hypot(point.x - now.from.x, point.y - now.from.y) > handSize / 3;
          if (now.left) setDragged(point);
        }}
        onPointerUp={(event) => {
          const now = gripOf(event);
          if (!now) return;
          const index = tileAt(tiles, pointOf(event));
          if (!now.left) hands.buzz(seat, now.at) || hands.buzz(seat, event.timeStamp);
          else if (index >= 0) hands.put(seat, tileOf(tiles, index), event.timeStamp);
        }}
        onLostPointerCapture={(event) => {
          if (!gripOf(event)) return;
          grip.current = null;
          setDragged(null);
        }}
        onClick={(event) => event.detail === 0 && hands.buzz(seat, event.timeStamp)}
      >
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
