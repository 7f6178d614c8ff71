import { type ComponentChildren, Fragment } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import eyes from "~icons/fluent-emoji-flat/eyes";
import { Animal } from "../../shared/players/Animal";
import { COLOURS } from "../../shared/players/seats";
import { Icon } from "../../ui/art/Icon";
import { Mouse } from "../../ui/art/Mouse";
import { narrate } from "../../ui/narrator";
import { press } from "../../ui/press";
import { play } from "../../ui/sound";
import { useChanges } from "../../ui/store";
import { CardFace } from "./Card";
import { CardBack } from "./CardBack";
import { Finger } from "./Cues";
import type { Deck, Kitchen } from "./kinds";
import { type Box, styleOf } from "./layout";
import { Dots, Spoon, Swirl, Tick } from "./props";
import { StruckPot } from "./StruckPot";
import { t } from "./text";
import { beatOf, keepsCall, type Pot } from "./usePot";

/** A right call is over after this many silent beats, which leaves room for a knock too many to show. */
const SILENT_BEATS = 2.5;
const MOST_KNOCKS = 12;

/** The card and the big pot of whoever makes the call on this device. */
export function Tapper({ table, deck, pot, box }: { table: Kitchen; deck: Deck; pot: Pot; box: Box }) {
  useChanges(pot);
  const [peeking, setPeeking] = useState(false);
  const [peeked, setPeeked] = useState(false);
  const [mistaps, setMistaps] = useState(0);
  const { spoon } = table.view;
  const mover = spoon ?? "*";
  const seat = spoon === null ? undefined : table.seats[spoon];
  const card = table.private[spoon ?? "host"]?.card;
  const counts = pot.heard === "mouse" ? [] : pot.heard;
  const lastWord = counts.length === 3;
  const knocked = Boolean(counts.at(-1));
  const tapped = `${mover} tap ${counts.join(" ")}`;

  const call = (move: string) => {
    if (table.legal.includes(move)) return void table.send(move);
    if (!table.legal.length) return;
    table.signal({ kind: "mistap", seat: spoon, counts });
    pot.settle([]);
    play("wrong");
    void narrate(t("mistap"));
    setPeeked(false);
    setMistaps(mistaps + 1);
  };
  const strike = (kind: "tap" | "stir") => {
    if (!table.legal.length || (kind === "tap" ? counts.at(-1) === MOST_KNOCKS : !knocked)) return;
    pot.strike(kind);
    table.signal({ kind, seat: spoon, counts: pot.heard === "mouse" ? [] : pot.heard });
  };
  const peek = (held: boolean) => {
    setPeeking(held);
    if (held) setPeeked(true);
  };

  // After a reload or a broken link this device begins again, while the others have heard half a call.
  useLayoutEffect(() => {
    if (!table.paused) table.signal({ kind: "restart", seat: spoon });
  }, [table.resets]);

  const right = table.legal.includes(tapped);
  useEffect(() => {
    if (!right) return;
    const timer = setTimeout(() => table.send(tapped), beatOf(table) * SILENT_BEATS);
    return () => clearTimeout(timer);
  }, [right, tapped]);

  const watched = table.you.some((other) => other !== spoon);
  const started = peeked || counts.length > 0;
  // While the card shows, a finger shows what it asks for. Once it is hidden, both ways are offered alike.
  const showsPot = peeking ? card !== "mouse" : started;
  const showsMouse = !counts.length && (peeking ? card === "mouse" : started);
  return (
    <div
      class="moo-tapper"
      data-testid="tapper"
      data-started={started}
      data-tall={box.h > box.w * 0.9}
      style={{ ...styleOf(box), "--seat": seat && COLOURS[seat.animal] }}
    >
      <div class="moo-hide">
        <button
          type="button"
          class="moo-peek"
          aria-label={t("peek")}
          data-testid="peek"
          data-hint={started ? undefined : ""}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            peek(true);
          }}
          onLostPointerCapture={() => peek(false)}
          onKeyDown={(event) => [" ", "Enter"].includes(event.key) && peek(true)}
          onKeyUp={() => peek(false)}
          onBlur={() => peek(false)}
        >
          <span class="moo-back">
            <CardBack />
            <span key={mistaps} class={mistaps ? "moo-eyes again" : "moo-eyes"}>
              <Icon svg={eyes} />
            </span>
          </span>
          {/* Below the card, so that the finger hides none of it. */}
          <span class="moo-pad">
            <Icon svg={eyes} />
            {!started && <Finger does="hold" />}
          </span>
        </button>
        <div class="moo-secret" aria-live="polite">
          {peeking && card !== undefined && (
            <CardFace deck={deck} card={card} plain={table.info.settings.level === "know"} />
          )}
        </div>
      </div>
      <Steps counts={counts} started={started} kept={keepsCall(table) || !watched} flashing={pot.flashing}>
        {seat && <Animal animal={seat.animal} class="moo-who" />}
      </Steps>
      <div class="moo-hob">
        <button
          type="button"
          class="moo-drum"
          aria-label={t("pot")}
          data-testid="pot"
          data-hint={showsPot ? "" : undefined}
          {...press(() => strike("tap"))}
        >
          <StruckPot pot={pot}>
            {pot.stroke === "stir" && (
              <span class="moo-beater">
                <Spoon />
              </span>
            )}
          </StruckPot>
          {showsPot && !knocked && <Finger does="knock" />}
        </button>
      </div>
      <div class="moo-calls">
        <button
          type="button"
          class="knob"
          aria-label={t(lastWord ? "done" : "stir")}
          aria-disabled={!knocked}
          data-testid="stir"
          data-hint={knocked ? "" : undefined}
          {...press(() => (lastWord ? knocked && call(tapped) : strike("stir")))}
        >
          {lastWord ? <Tick /> : <Swirl />}
          {!lastWord && (
            <span class="moo-ladle">
              <Spoon />
            </span>
          )}
        </button>
        <button
          type="button"
          class="knob"
          aria-label={t("shoo")}
          data-testid="shoo"
          data-hint={showsMouse ? "" : undefined}
          {...press(() => call(`${mover} shoo`))}
        >
          <Mouse />
          {showsMouse && <Finger does="tap" />}
        </button>
      </div>
    </div>
  );
}

interface StepsProps {
  counts: number[];
  started: boolean;
  /** The knocks may stay in sight. Otherwise each only flashes, and a finished word gets a tick. */
  kept: boolean;
  flashing: boolean;
  children: ComponentChildren;
}

/** The order of a call: a slot for each word's knocks, with a stir between. The bubble says the same aloud. */
function Steps(props: StepsProps) {
  const now = props.started ? Math.max(0, props.counts.length - 1) : -1;
  return (
    <div class="moo-steps" data-testid="steps">
      {props.children}
      {[0, 1, 2].map((word) => (
        <Fragment key={word}>
          {word > 0 && (
            <span class="moo-step-stir" data-done={word <= now}>
              <Swirl />
            </span>
          )}
          <span class="moo-slot" data-now={word === now}>
            {!props.kept && word < now ? (
              <Tick />
            ) : (
              <Dots count={props.kept ? (props.counts[word] ?? 0) : Number(word === now && props.flashing)} />
            )}
          </span>
        </Fragment>
      ))}
    </div>
  );
}
