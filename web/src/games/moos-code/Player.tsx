import hourglass from "~icons/fluent-emoji-flat/hourglass-not-done";
import monkey from "~icons/fluent-emoji-flat/see-no-evil-monkey";
import type { SeatView } from "../../client/messages.gen";
import { Animal } from "../../shared/players/Animal";
import { COLOURS, nameOf } from "../../shared/players/seats";
import { Icon } from "../../ui/art/Icon";
import { steady } from "../../ui/steady";
import { CardBack } from "./CardBack";
import { Buzzed, UseYourHand, YourPlace } from "./Cues";
import { Glove, type GloveProps, TURNS } from "./Glove";
import { type Place, styleOf } from "./layout";
import { Spoon } from "./props";
import { t } from "./text";

interface Props extends GloveProps {
  /** A card that only the tapper may see is on this screen. */
  secret: boolean;
}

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
  const unsure =
    handShows && hands.ready(seat) && !hands.anyBuzz && hands.picker === null && !hands.practised(seat);
  const apart = table.seats.some((other, number) => !other.bot && !table.you.includes(number));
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
      {apart && table.you.includes(seat) && <YourPlace seat={seat} place={place} />}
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
