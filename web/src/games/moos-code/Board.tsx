import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { caption, narrate } from "../../kit/narrator";
import { COLOURS, nameOf } from "../../kit/seats";
import type { Kitchen, Tile } from "./kinds";
import { layOut, styleOf } from "./layout";
import { Player } from "./Player";
import { Tapper } from "./Tapper";
import { Tiles } from "./Tiles";
import { t } from "./text";
import { type Hands, useHands } from "./useHands";
import { usePot } from "./usePot";
import { useRound } from "./useRound";
import { Wall } from "./Wall";
import "./wall.css";
import "./sheet.css";
import "./cards.css";
import "./table.css";
import "./players.css";
import "./tapper.css";

/** The tiles take the big pot's place, so a touch this soon afterwards was meant for the pot. */
const STRAY_MS = 300;

export function Board({ table }: { table: Kitchen }) {
  const root = useRef<HTMLDivElement>(null);
  const { w, h, bar } = useSize(root);
  const { view, seats } = table;
  const tiles = view.tiles.length + 1;
  const layout = useMemo(() => layOut(w, h, bar, tiles, seats.length), [w, h, bar, tiles, seats.length]);
  const pot = usePot(table);
  const hands = useHands(table);
  const reveal = useRound(table, pot, root);
  useBuzzerKeys(table, hands, root);

  const tapping = view.phase === "call" && !table.acting && (view.spoon ?? "host") in table.private;
  usePrompt(table, hands, tapping);

  const potWentAt = useRef(-Infinity);
  useLayoutEffect(() => {
    if (!tapping) return;
    return () => {
      potWentAt.current = performance.now();
    };
  }, [tapping]);

  const tap = (tile: Tile, at: number) => {
    if (at < potWentAt.current + STRAY_MS * table.info.pace) return;
    if (hands.picker !== null) hands.put(hands.picker, tile, at);
    else if (hands.shared && table.you.some(hands.ready)) void narrate(t("useHand"));
  };
  const picker = hands.picker === null ? undefined : seats[hands.picker];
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
        "--picker": picker && COLOURS[picker.animal],
      }}
    >
      <div class="moo-bar" />
      {w > 0 && (
        <>
          <div class="moo-paper" style={styleOf(layout.wall)} />
          <div class="moo-table" style={styleOf(layout.table)} />
          <div class="moo-cloth" style={styleOf(layout.cloth)} data-live={picker !== undefined} />
          <div class="moo-wall" style={styleOf(layout.wall)}>
            <Wall table={table} pot={pot} reveal={reveal} open={hands.open} />
          </div>
          {tapping ? (
            <Tapper key={table.prompt} table={table} pot={pot} box={layout.cloth} />
          ) : (
            <Tiles
              table={table}
              boxes={layout.tiles}
              live={picker !== undefined}
              answer={reveal?.card}
              onTap={tap}
            />
          )}
          {layout.places.map((place, seat) => (
            <Player key={seat} table={table} seat={seat} place={place} layout={layout} hands={hands} />
          ))}
        </>
      )}
    </div>
  );
}

/** Narrates what is wanted whenever that changes, but never over the acting out of an event. */
function usePrompt(table: Kitchen, hands: Hands, tapping: boolean) {
  const said = useRef("");
  useLayoutEffect(() => {
    if (table.acting) return;
    // Shown but not spoken, as the knocks must be heard.
    if (table.race && !hands.open && !table.paused) caption.value = t("listen");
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
  if (hands.shared && hands.picker !== null) return t("pick", about(hands.picker));
  const missed = table.view.hands.some((hand) => hand.tile !== null && !hand.right);
  if (!table.info.settings.calm) return t(missed ? "notThat" : "find");
  return t("turn", about(table.asked[0]));
}

/** The board's size, and that of the shell's strip, which its first child measures. */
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

/** Each seat's key buzzes for it. A buzz, or an arrow key, brings the focus to the tiles. */
function useBuzzerKeys(table: Kitchen, hands: Hands, root: RefObject<HTMLElement | null>) {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || !hands.open) return;
      const seat = table.you.find((each) => hands.keyOf(each) === event.key.toLowerCase());
      const buzzed = seat !== undefined && hands.buzz(seat, event.timeStamp);
      const lost = event.key.startsWith("Arrow") && document.activeElement === document.body;
      if ((buzzed || lost) && !document.activeElement?.matches(".moo-tile")) {
        root.current?.querySelector<HTMLElement>(".moo-tile")?.focus();
      }
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
