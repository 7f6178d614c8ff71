import type { Table } from "../../shared/table/table";
import type { Event, View } from "./messages.gen";

export interface Options {
  target: number;
  ordered: boolean;
  mouse_penalty: boolean;
  host_taps: boolean;
  /** Left out, or null on the set-up screen, for the full set. */
  tiles?: number[][] | null | undefined;
}

export type Kitchen = Table<View, Event, Options>;
export type Tile = NonNullable<View["card"]>;
export type Call = NonNullable<View["call"]>;

export type Deck = Kitchen["info"]["deck"];
