import { useState } from "preact/hooks";
import type { Table } from "../../shared/table/table";
import { play } from "../../ui/sound";
import type { Event, View } from "./messages.gen";

export interface Walk {
  /** The places stepped on so far. The server hears of them only once the walk is done. */
  path: string[];
  /** The places that a next step may go to. */
  next: Set<string>;
  step(place: string): void;
  /** These two are null when they may not be done. */
  back: (() => void) | null;
  stop: (() => void) | null;
  forget(): void;
}

/** A walk that a child makes one step at a time, led by the legal moves alone. */
export function useWalk(table: Table<View, Event, unknown>): Walk {
  const question = `${table.resets} ${table.prompt}`;
  const [held, hold] = useState({ question, path: [] as string[] });
  const path = held.question === question ? held.path : [];
  const { turn } = table.view;
  const text = (steps: string[]) => (steps.length ? `${turn} walk ${steps.join(" ")}` : `${turn} stay`);
  const after = (steps: string[]) => {
    const start = [turn, "walk", ...steps, ""].join(" ");
    const onward = table.legal.filter((move) => move.startsWith(start));
    return new Set(onward.map((move) => move.slice(start.length).split(" ")[0] as string));
  };
  const next = after(path);
  const go = (steps: string[]) => {
    play("hop");
    hold({ question, path: steps });
  };
  return {
    path,
    next,
    step(place) {
      const steps = [...path, place];
      if (next.has(place) && (after(steps).size || table.send(text(steps)))) go(steps);
    },
    back: path.length && table.legal.length ? () => go(path.slice(0, -1)) : null,
    stop: table.legal.includes(text(path)) ? () => table.send(text(path)) : null,
    forget: () => hold({ question, path: [] }),
  };
}
