import type { ComponentType } from "preact";
import type { Animal, Help, Settings } from "../client/messages.gen";
import type { SoundName } from "../ui/sound";
import type { Table } from "./table/table";

/** What the set-up screen collects besides the seats. */
export interface Setup<Options> {
  options: Options;
  settings: Partial<Settings>;
}

export interface Patch<Options> {
  options?: Partial<Options>;
  settings?: Partial<Settings>;
}

/** 4, 5 to 6, 7 to 8, and grown-up. */
export type Age = "four" | "five" | "seven" | "grown";

/** One seat's help. The server knows `Help`; a game turns the rest into options. */
export interface Aid extends Help {
  /** How much steadier the seat's aim is: not at all, a little, a lot. */
  steady: 0 | 1 | 2;
}

/** The child who practises, and the options that they would play with, their help included. */
export interface Learner<Options> {
  name: string;
  animal: Animal;
  options: Options;
}

export interface OptionsProps<Options> extends Setup<Options> {
  players: number;
  change(patch: Patch<Options>): void;
}

/** What the screens know of a game: the default export of its folder's `index.ts`. */
export interface GameModule<View = unknown, Event = unknown, Options = Record<string, unknown>> {
  id: string;
  /** Its place on the home screen. */
  order: number;
  title(): string;
  /** Its picture on the home screen: one drawing that covers a box of any shape from 2:1 to 3:4. */
  Cover: ComponentType;
  /** The page's defaults. */
  defaults: Setup<Options>;
  /** What each age changes in the defaults. */
  presets: Partial<Record<Age, Patch<Options>>>;
  /** The kinds of help that make a difference with this set-up. */
  help(setup: Setup<Options>): (keyof Aid)[];
  /** The options to send, where they differ from those shown. `aids` is in seat order. */
  finalOptions?(setup: Setup<Options>, aids: Aid[]): Options;
  /** The question that picks who starts, with what a tapped child sounds and looks like, if not as usual. */
  starter: {
    question(): string;
    /** Who starts by the rulebook, if the ages are known and nobody is picked. */
    byAge: "youngest" | "oldest";
    sound?: SoundName;
    Figure?: ComponentType<{ colour: string; picked: boolean }>;
  };
  /** The fewest and most players with these options. */
  players(options: Options): [number, number];
  /** A choice of level by picture, on the set-up screen itself. */
  Levels?: ComponentType<OptionsProps<Options>>;
  /** It is played with words, so the set-up screen offers the library's themes. */
  themed?: boolean;
  /** The fields of the folded-away options. */
  Options: ComponentType<OptionsProps<Options>>;
  /** One of what the score counts, for the winner's screen. */
  Point: ComponentType;
  /** What won the game when the winner has no more points than another player. */
  tiebreak?: { text(): string; Picture: ComponentType };
  /** The grown-up's page of rules for one set-up, fetched when it is opened. */
  rules(): Promise<{ Rules: ComponentType<Setup<Options>> }>;
  /** The board is fetched only when needed, to keep the first screen small. */
  board(): Promise<{ Board: ComponentType<{ table: Table<View, Event, Options> }> }>;
  /** Something to try with no game at stake, shown at `/practice/<id>`. `Picture` and `title` are for its button. */
  practice?: {
    title(): string;
    Picture: ComponentType;
    /** `Practice` fills the screen like a board, under the corner buttons and caption. */
    load(learner: Learner<Options>): Promise<{ Practice: ComponentType<{ leave(): void }> }>;
  };
}
