import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { PICK_MS } from "../../client/numbers.gen";
import { play } from "../../ui/sound";
import type { Kitchen, Tile } from "./kinds";

/** Far apart on a keyboard, so that children do not jostle. One for each of this device's seats. */
const KEYS = ["a", "l", "v", "p", "q", "m"];
/** A second touch on the same thing this soon is the same child's. */
const DOUBLE_TAP_MS = 500;

/** Who on this device may put a hand down, and how. */
export interface Hands {
  /** Several people here are racing, so each must use their own hand. */
  shared: boolean;
  /** Whose hand a tap on a tile puts down now. */
  picker: number | null;
  /** Whoever buzzed here last and let the time to pick go by. They still have their hand. */
  lapsed: number | null;
  /** The call is over, and the round is not. */
  open: boolean;
  /** Somebody has buzzed and is picking a tile. */
  anyBuzz: boolean;
  /** The seat has waited out the others' head starts. */
  opened(seat: number): boolean;
  /** The seat is this device's and has a hand left, and its opening has come. */
  ready(seat: number): boolean;
  /** When the seat's time to pick runs out, if it has buzzed. */
  buzzedUntil(seat: number): number | null;
  /** The seat has put a hand down on this device, and need not be shown how. */
  practised(seat: number): boolean;
  keyOf(seat: number): string;
  buzz(seat: number, at: number): boolean;
  put(seat: number, tile: Tile, at: number): boolean;
  /** The picker's tap on a tile, or on the bulb to give up this round. */
  pick(target: Tile | "bulb", at: number): void;
  /** Where a hand from this device lies until the server has spoken. */
  sent: ReadonlyMap<number, Tile>;
}

/** Draws the component again as each of these `performance.now()` times passes. */
function useAlarms(times: number[]): number {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const now = performance.now();
  const next = Math.min(...times.filter((time) => time > now));
  useLayoutEffect(() => {
    if (next === Infinity) return;
    const timer = setTimeout(redraw, next - performance.now() + 1);
    return () => clearTimeout(timer);
  });
  return now;
}

export function useHands(table: Kitchen): Hands {
  const { race, view, prompt, resets, paused } = table;
  const round = `${prompt} ${resets} ${paused}`;
  const sent = useRef({ round, tiles: new Map<number, Tile>() });
  if (sent.current.round !== round) sent.current = { round, tiles: new Map() };
  const practised = useRef(new Set<number>());
  const touched = useRef<{ round: string; target: Tile | "bulb"; at: number } | null>(null);
  // A buzz counts here from the touch, without waiting for the server to list it.
  const [own, setOwn] = useState({ round: "", seat: 0, until: 0 });

  const buzzes = [...(race?.buzzes ?? []), ...(own.round === round ? [own] : [])];
  const opening = (seat: number) => (race ? race.opensAt + (race.delays[seat] ?? 0) : Infinity);
  const now = useAlarms([
    race?.opensAt ?? 0,
    ...table.seats.map((_, seat) => opening(seat)),
    ...buzzes.map((buzz) => buzz.until),
  ]);

  const hasHand = (seat: number) => table.legal.includes(`${seat} hand mouse`);
  const searchers = table.you.filter((seat) => seat !== view.spoon && !table.seats[seat]?.bot);
  const shared = searchers.length > 1 && !table.info.settings.calm;
  const ready = (seat: number) => hasHand(seat) && now >= opening(seat);
  const buzzer = buzzes.find((buzz) => buzz.until > now && hasHand(buzz.seat))?.seat;
  for (const seat of sent.current.tiles.keys()) if (hasHand(seat)) sent.current.tiles.delete(seat);

  // With one hand left on this screen, there is no doubt whose finger it is.
  const left = searchers.filter(hasHand);
  const picker = buzzer ?? (shared && left.length > 1 ? undefined : left.find(ready)) ?? null;

  function put(seat: number, tile: Tile, at: number): boolean {
    if (!table.send(`${seat} hand ${tile}`, at)) return false;
    sent.current.tiles.set(seat, tile);
    practised.current.add(seat);
    touched.current = { round, target: tile, at };
    play("pop");
    return true;
  }

  return {
    shared,
    picker,
    lapsed: own.round === round && picker === null && hasHand(own.seat) ? own.seat : null,
    open: race !== null && now >= race.opensAt && !table.acting && !paused,
    anyBuzz: buzzes.some((buzz) => buzz.until > now && view.searching.includes(buzz.seat)),
    opened: (seat) => now >= opening(seat),
    ready,
    buzzedUntil: (seat) =>
      (view.searching.includes(seat) &&
        buzzes.find((buzz) => buzz.seat === seat && buzz.until > now)?.until) ||
      null,
    practised: (seat) => practised.current.has(seat),
    keyOf: (seat) => KEYS[table.you.indexOf(seat)] ?? "",
    buzz(seat, at) {
      // One at a time: there would be no telling whose finger picks the tile.
      if (!race || !shared || buzzer !== undefined || !hasHand(seat) || at < opening(seat)) return false;
      table.signal({ kind: "buzz", seat, ms: at - race.opensAt, keep_hand: true });
      play("buzz");
      setOwn({ round, seat, until: performance.now() + PICK_MS });
      return true;
    },
    put,
    pick(target, at) {
      const last = touched.current;
      const again = last?.round === round && last.target === target && at < last.at + DOUBLE_TAP_MS;
      if (picker === null || (again && buzzer === undefined)) return;
      if (target !== "bulb") return void put(picker, target, at);
      touched.current = { round, target, at };
      table.control("show_answer", { seat: picker });
      play("pop");
    },
    sent: sent.current.tiles,
  };
}
