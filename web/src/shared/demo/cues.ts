import type { Table } from "../table/table";

/** One thing that the hand does. Places are CSS selectors, and one that finds nothing is passed over. */
export interface Cue {
  at: string;
  /** Only point at it, and ring this other thing too: the two belong together. */
  matches?: string;
}

/** The default export of a game's `demo.ts`: how a move is made on its board. */
export type Cues<View = unknown> = (
  move: { seat: number; verb: string; words: string[] },
  table: Table<View>,
) => Cue[];

export function control(testid: string): Cue {
  return { at: `[data-testid="${CSS.escape(testid)}"]` };
}
