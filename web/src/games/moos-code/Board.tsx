import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import ear from "~icons/fluent-emoji-flat/ear";
import eyes from "~icons/fluent-emoji-flat/eyes";
import hourglass from "~icons/fluent-emoji-flat/hourglass-not-done";
import monkey from "~icons/fluent-emoji-flat/see-no-evil-monkey";
import { preloadWords } from "../../shared/pictures/preload";
import { COLOURS, nameOf } from "../../shared/players/seats";
import { Icon } from "../../ui/art/Icon";
import { useRehearsal } from "../../ui/art/rehearse";
import { animate, stillness } from "../../ui/motion";
import { caption, narrate } from "../../ui/narrator";
import type { Kitchen, Tile } from "./kinds";
import { Lesson } from "./Lesson";
import { layOut, styleOf } from "./layout";
import { Player } from "./Player";
import { deckShown, spreadOut } from "./spread";
import { Tapper } from "./Tapper";
import { Cloth, Tiles } from "./Tiles";
import { t } from "./text";
import { type Hands, useHands } from "./useHands";
import { useKeys, usePressed } from "./useInput";
import { usePot } from "./usePot";
import { useRound } from "./useRound";
import { Wall } from "./Wall";
import "./wall.css";
import "./sheet.css";
import "./cards.css";
import "./table.css";
import "./players.css";
import "./hands.css";
import "./tapper.css";
import "./cues.css";
import "./lesson.css";

/** The tiles take the big pot's place, so a touch this soon afterwards was meant for the pot. */
const STRAY_MS = 300;

export function Board({ table }: { table: Kitchen }) {
  const root = useRef<HTMLDivElement>(null);
  const { w, h, bar } = useSize(root);
  const { view, seats } = table;
  const tiles = view.tiles.length + 1;
  const layout = useMemo(() => layOut(w, h, bar, tiles, seats.length), [w, h, bar, tiles, seats.length]);
  const spread = useMemo(() => spreadOut(tiles - 1, table.info.code), [tiles, table.info.code]);
  const deck = useMemo(() => deckShown(table.info, view.ordered), [table.info, view.ordered]);
  const pot = usePot(table);
  const hands = useHands(table);
  const { reveal, teaching } = useRound(table, pot, root);
  usePressed(root);
  useRehearsal(() => [ear, eyes, hourglass, monkey].map((svg) => <Icon key={svg} svg={svg} />));
  useLayoutEffect(() => preloadWords(table.info.deck?.words ?? []), [table.info.deck]);

  const tapping = view.phase === "call" && !table.acting && (view.spoon ?? "host") in table.private;
  useKeys(table, hands, tapping, root);
  usePrompt(table, hands, tapping, pot.performing);

  const potWentAt = useRef(-Infinity);
  useLayoutEffect(() => {
    if (!tapping) return;
    return () => {
      potWentAt.current = performance.now();
    };
  }, [tapping]);

  const tap = (target: Tile | "bulb", at: number) => {
    if (at < potWentAt.current + STRAY_MS * table.info.pace) return;
    // A child who has missed reaches for the bulb, and must not give up for the last searcher.
    const unclaimed = target === "bulb" && hands.shared && !hands.buzzedUntil(hands.picker ?? -1);
    if (hands.picker !== null && !unclaimed) hands.pick(target, at);
    else if (hands.shared && !pot.performing && table.you.some(hands.ready)) {
      void narrate(t(target === "bulb" ? "handFirst" : "useHand"));
      bounceHands(root.current);
    }
  };
  const picker = hands.picker === null ? undefined : seats[hands.picker];
  const colour = picker && COLOURS[picker.animal];
  return (
    <div
      ref={root}
      class="moo"
      data-shape={layout.shape}
      style={{
        "--hand": `${layout.handSize}px`,
        "--wall": `${layout.wall.h}px`,
        "--table": `${layout.table.y || bar}px`,
        "--aside": `${layout.table.x}px`,
      }}
    >
      <div class="moo-bar" />
      {w > 0 && (
        <>
          <div class="moo-paper" style={styleOf(layout.wall)} />
          <div class="moo-table" style={styleOf(layout.table)} />
          <Cloth box={layout.cloth} colour={colour} />
          <div class="moo-wall" style={styleOf(layout.wall)}>
            <Wall
              table={table}
              deck={deck}
              pot={pot}
              reveal={reveal}
              open={hands.open}
              teaching={teaching !== null}
              searching={table.you.some(hands.ready)}
              onBulb={(at) => tap("bulb", at)}
            />
          </div>
          {tapping ? (
            <Tapper key={table.prompt} table={table} deck={deck} pot={pot} box={layout.cloth} />
          ) : (
            <Tiles
              deck={deck}
              ordered={view.ordered}
              boxes={layout.tiles}
              spread={spread}
              colour={colour}
              ringed={hands.picker !== null && !hands.practised(hands.picker)}
              answer={reveal?.card}
              onTap={tap}
            />
          )}
          {layout.places.map((place, seat) => (
            <Player
              key={seat}
              table={table}
              seat={seat}
              place={place}
              layout={layout}
              spread={spread}
              hands={hands}
              secret={tapping}
            />
          ))}
          {teaching && <Lesson table={table} teaching={teaching} box={layout.cloth} />}
        </>
      )}
    </div>
  );
}

/** Draws the eye to the hands that could be played, after a tile was tapped without one. */
function bounceHands(board: HTMLElement | null) {
  if (stillness.matches) return;
  for (const glove of board?.querySelectorAll(".moo-hand[data-hint] .moo-glove") ?? [])
    animate(glove, [{ scale: 1 }, { scale: 1.45 }, { scale: 1 }], {
      duration: 350,
      iterations: 2,
      easing: "ease-out",
    });
}

/** Narrates what is wanted whenever that changes, but never over the knocks or the acting out of an event. */
function usePrompt(table: Kitchen, hands: Hands, tapping: boolean, knocking: boolean) {
  const said = useRef("");
  useLayoutEffect(() => {
    if (table.acting) return;
    // Shown but not spoken, as the knocks must be heard.
    if (table.race && !hands.open && !table.paused) caption.value = t("listen");
    if (knocking) return;
    const line = promptOf(table, hands, tapping);
    if (line && said.current !== `${table.prompt} ${line}`) void narrate(line);
    said.current = `${table.prompt} ${line}`;
  });
}

function promptOf(table: Kitchen, hands: Hands, tapping: boolean): string | null {
  const { phase, spoon } = table.view;
  const about = (seat: number | undefined) => ({ name: nameOf(table.seats[seat ?? -1]) });
  if (table.paused) return null;
  if (phase === "call") {
    if (spoon === null) return t(tapping ? "hostSpoon" : "listen");
    return t(tapping ? "yourSpoon" : "theirSpoon", about(spoon));
  }
  if (!hands.open) return null;
  const { picker, lapsed } = hands;
  if (picker !== null && hands.buzzedUntil(picker)) return t("pick", about(picker));
  if (lapsed !== null) return t("lapsed", about(lapsed));
  const { calm } = table.info.settings;
  // Only a miss on this device is remarked on. Where turns are taken, only until the next child has had theirs.
  const last = (calm ? table.view.hands.slice(-1) : table.view.hands)
    .filter(({ seat }) => table.you.includes(seat))
    .at(-1);
  const missed = last !== undefined && last.tile !== null && !last.right;
  const next = calm ? table.asked[0] : hands.shared ? picker : null;
  if (typeof next === "number") return `${missed ? t("notThat") : ""} ${t("turn", about(next))}`.trim();
  if (missed) return t("notThat");
  return t(last && !table.legal.length ? "othersSearch" : "find");
}

/** The board's size, and that of the top strip, which its first child measures. */
function useSize(root: RefObject<HTMLElement | null>) {
  const [size, setSize] = useState({ w: 0, h: 0, bar: 0 });
  useLayoutEffect(() => {
    const board = root.current;
    if (!board) return;
    const measure = () =>
      setSize({
        w: board.clientWidth,
        h: board.clientHeight,
        bar: board.firstElementChild?.clientHeight ?? 0,
      });
    const observer = new ResizeObserver(measure);
    observer.observe(board);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}
