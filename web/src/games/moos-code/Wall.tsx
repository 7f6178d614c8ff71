import ear from "~icons/fluent-emoji-flat/ear";
import bulb from "~icons/fluent-emoji-flat/light-bulb";
import { Cow } from "../../ui/art/Cow";
import { Icon } from "../../ui/art/Icon";
import { Mouse } from "../../ui/art/Mouse";
import { press } from "../../ui/press";
import { steady } from "../../ui/steady";
import { useChanges } from "../../ui/store";
import { HoldKnob } from "../../ui/widgets/HoldKnob";
import { CardFace } from "./Card";
import { CardBack } from "./CardBack";
import type { Call, Deck, Kitchen } from "./kinds";
import { Again, Countdown, Dots, Swirl, Window } from "./props";
import { Sheet } from "./Sheet";
import { StruckPot } from "./StruckPot";
import { t } from "./text";
import { beatOf, keepsCall, type Pot, repeat } from "./usePot";
import type { Reveal } from "./useRound";

interface Props {
  table: Kitchen;
  deck: Deck;
  pot: Pot;
  reveal: Reveal | null;
  /** Hands count now. */
  open: boolean;
  teaching: boolean;
  /** Somebody on this device can still give up. */
  searching: boolean;
  onBulb(at: number): void;
}

/** What stands behind the table: the cheat sheet, the cards, the cow at her pot, and what she has tapped. */
export function Wall({ table, deck, pot, reveal, open, teaching, searching, onBulb }: Props) {
  useChanges(pot);
  const { view, race } = table;
  const limit = table.info.settings.time_limit;
  const cheering = table.result || (reveal && reveal.winner !== null);
  return (
    <div class="moo-things">
      <Sheet
        deck={deck}
        beat={beatOf(table)}
        quiet={pot.performing || teaching || table.paused}
        plain={table.info.settings.level === "know"}
        seed={table.info.code}
      />
      <div class="moo-stack">
        <div
          class="moo-pile"
          role="img"
          aria-label={t("stack", { count: view.stack })}
          data-testid="stack"
          data-part="stack"
        >
          {view.stack > 1 && <CardBack />}
          {view.stack > 0 && <CardBack />}
          <div class="moo-drawn" data-part="drawn">
            {!reveal && view.phase !== "draw" && view.phase !== "over" && <CardBack />}
          </div>
        </div>
      </div>
      <div class="moo-chef">
        <Window />
        <div class="moo-cow">
          <Cow chef pose={pot.stroke ?? (cheering ? "cheer" : "idle")} beat={pot.strokes} />
        </div>
        <StruckPot pot={pot} />
      </div>
      <div class="moo-said" data-speaks={!reveal || undefined}>
        {reveal ? (
          <div class="moo-shown" data-part="shown">
            {!reveal.gone && <CardFace deck={deck} card={reveal.card} />}
          </div>
        ) : keepsCall(table) && !teaching ? (
          <Bubble heard={pot.heard} />
        ) : (
          <Glimpse stroke={pot.stroke} flash={pot.flashing ? pot.strokes : null} />
        )}
        {open && race?.closesAt && limit && <Countdown until={race.closesAt} whole={limit * 1000} />}
      </div>
      <div class="moo-tools">
        <button
          type="button"
          class="knob"
          aria-label={t("again")}
          title={t("again")}
          aria-disabled={!open || pot.performing}
          data-testid="call-again"
          {...press(() => open && repeat(table, pot) && table.signal({ kind: "again" }))}
        >
          <Again />
        </button>
        {table.info.host && !table.you.length ? (
          <HoldKnob
            label={t("showAnswer")}
            tip={t("showAnswer.tip")}
            testid="show-answer"
            onHeld={() => open && table.control("show_answer")}
          >
            <Icon svg={bulb} />
          </HoldKnob>
        ) : (
          <button
            type="button"
            class="knob"
            aria-label={t("giveUp")}
            title={t("giveUp")}
            aria-disabled={!searching}
            data-testid="show-answer"
            {...press(onBulb)}
          >
            <Icon svg={bulb} />
          </button>
        )}
      </div>
    </div>
  );
}

function Shoo() {
  return (
    <div class="moo-shoo">
      <Mouse />
      <b>{t("shoo")}</b>
    </div>
  );
}

/** Only the stroke that is falling now. Flashes take turns left and right, so that quick knocks stay apart. */
const Glimpse = steady(function Glimpse({ stroke, flash }: { stroke: Pot["stroke"]; flash: number | null }) {
  return (
    <div
      class="moo-bubble"
      role="img"
      aria-label={t(stroke === "shoo" ? "shoo" : "listen")}
      data-testid="call"
    >
      {stroke === null && <Icon svg={ear} class="moo-ear" />}
      {stroke === "shoo" && <Shoo />}
      {stroke === "stir" && (
        <span class="moo-stirring">
          <Swirl />
        </span>
      )}
      {flash !== null && <i class="moo-knock moo-flash" data-left={flash % 2 === 0} />}
    </div>
  );
});

/** The call as a picture: a row of knocks for each word, and a swirl for each stir. */
const Bubble = steady(function Bubble({ heard }: { heard: Call }) {
  const counts = heard === "mouse" ? [] : heard.slice(0, 3);
  const label =
    heard === "mouse" ? t("shoo") : counts.length ? t("knocks", { counts: counts.join(", ") }) : t("listen");
  return (
    <div
      class="moo-bubble"
      role="img"
      aria-label={label}
      data-testid="call"
      style={{ "--most": Math.max(4, ...counts) }}
    >
      {heard === "mouse" && <Shoo />}
      {!heard.length && <Icon svg={ear} class="moo-ear" />}
      {counts.map((count, row) => (
        <div key={row} class="moo-row">
          <Dots count={count} />
          {row < counts.length - 1 && (
            <span class="moo-swirl">
              <Swirl />
            </span>
          )}
        </div>
      ))}
    </div>
  );
});
