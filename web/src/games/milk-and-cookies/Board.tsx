import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Animal } from "../../shared/players/Animal";
import { COLOURS, nameOf } from "../../shared/players/seats";
import { Backdrop } from "../../ui/art/Backdrop";
import { Cow, type CowPose } from "../../ui/art/Cow";
import { Gingham } from "../../ui/art/Gingham";
import { useRehearsal } from "../../ui/art/rehearse";
import { narrate } from "../../ui/narrator";
import { useNextChoice } from "../../ui/nextChoice";
import { steady } from "../../ui/steady";
import { type CookieTable, lengths, type Scene, useScene } from "./acting";
import { Dunking } from "./Dunking";
import { at, type Box, type Layout, layoutFor } from "./layout";
import { Place } from "./Place";
import { AgainShape, BellShape, Heaped, JarShape } from "./pieces";
import { Trades } from "./Trades";
import { t } from "./text";
import "./board.css";
import "./dunking.css";
import "./place.css";

const POSES: Partial<Record<Scene["step"], CowPose>> = {
  splash: "cheer",
  serve: "cheer",
  boing: "oops",
  back: "oops",
  moo: "moo",
  bell: "ring",
  treat: "cheer",
};

export function Board({ table }: { table: CookieTable }) {
  const { view, seats } = table;
  const scene = useScene(table);
  const { room, layout } = useLayout(seats.length);
  const board = useNextChoice();
  useTurnCall(table);
  useRehearsal(() => [0, 1, 2].map((nth) => <Heaped key={nth} nth={nth} />));
  // The cookie in a player's hand, or in the air, is no longer in the jar.
  const out = Number(view.phase === "dunk" || scene.step === "treat");

  return (
    <div
      ref={board}
      class="mc"
      data-step={scene.step}
      data-phase={view.phase}
      style={lengths(table.info.pace)}
    >
      <div ref={room} class="mc-room" />
      {layout && (
        <>
          <div class="mc-sky" style={{ height: `${layout.edge * 3.3}px` }}>
            <Backdrop scene="meadow" />
          </div>
          <div class="mc-cow" style={at(layout.cow)}>
            <Cow pose={table.result ? "cheer" : (POSES[scene.step] ?? "idle")} />
          </div>
          <Cloth
            edge={layout.edge}
            colours={seats.map(({ animal }) => COLOURS[animal])}
            shown={table.result?.winners[0] ?? view.seat}
          />
          <Jar box={layout.jar} count={view.jar} out={out} />
          <Dunking table={table} layout={layout} scene={scene} />
          {seats.map((_, seat) => (
            <Place key={seat} table={table} layout={layout} scene={scene} seat={seat} />
          ))}
          {view.phase === "swap" && !table.acting && <Trades layout={layout} chooser={view.seat} />}
          <Bubble table={table} layout={layout} scene={scene} />
        </>
      )}
    </div>
  );
}

/** The whole cloth takes the colour of the player whose turn it is. */
const Cloth = steady(function Cloth(props: { edge: number; colours: string[]; shown: number }) {
  return (
    <div class="mc-table" style={{ top: `${props.edge}px` }}>
      {props.colours.map((colour, seat) => (
        <div
          key={seat}
          class="mc-cloth"
          style={{ borderColor: colour, opacity: Number(seat === props.shown) }}
        >
          <Gingham colour={colour} strength={0.17} />
        </div>
      ))}
    </div>
  );
});

const Jar = steady(function Jar({ box, count, out }: { box: Box; count: number | null; out: number }) {
  return (
    <svg
      class="mc-jar"
      style={at(box)}
      viewBox="0 0 120 150"
      role="img"
      aria-label={count === null ? t("coveredJar") : t("jar", { count })}
    >
      <JarShape count={count && count - out} />
    </svg>
  );
});

/** What the cow's sound means, as a picture: the bell, or "you again". */
function Bubble({ table, layout, scene }: { table: CookieTable; layout: Layout; scene: Scene }) {
  const player = table.seats[table.view.seat];
  const ringing = scene.step === "bell" || scene.step === "treat";
  const again = scene.step === "moo" && !table.latest.result;
  if (!player || !(ringing || again)) return null;
  return (
    <div class="mc-bubble" style={at(layout.bubble)}>
      <svg class="icon" viewBox="-50 -50 100 100" overflow="visible" aria-hidden="true">
        <path
          d="M-47 10A48 48 0 1 1-35 33L-62 36z"
          fill="#fff"
          stroke="#ecdcc8"
          stroke-width="2.5"
          stroke-linejoin="round"
        />
        {ringing ? <BellShape /> : <AgainShape colour={COLOURS[player.animal]} />}
      </svg>
      {again && <Animal class="mc-again" animal={player.animal} />}
    </div>
  );
}

/** Lays the scene out, and again whenever the screen turns. `room` goes on the part below the top bar. */
function useLayout(players: number) {
  const room = useRef<HTMLDivElement>(null);
  const [layout, setLayout] = useState<Layout>();
  useLayoutEffect(() => {
    const element = room.current;
    if (!element) return;
    const measure = () => {
      const { offsetWidth, offsetHeight, offsetTop } = element;
      setLayout(layoutFor(offsetWidth, offsetTop + offsetHeight, offsetTop, players));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [players]);
  return { room, layout };
}

/** Says whose turn it is, each time that the table is asked something. */
function useTurnCall({ view, seats, prompt, acting, paused }: CookieTable): void {
  const player = seats[view.seat];
  const lines = {
    dunk: player?.bot ? "botTurn" : "turn",
    swap: player?.bot ? "botChooses" : "choose",
  } as const;
  const asking = !acting && !paused && (view.phase === "dunk" || view.phase === "swap") && view.phase;
  const moved = asking === "dunk" && !view.dry.length && view.plates.some(Boolean);
  const line = asking && (moved ? `${t("moved")} ` : "") + t(lines[asking], { name: nameOf(player) });
  useEffect(() => {
    if (line) void narrate(line);
  }, [line, prompt]);
}
