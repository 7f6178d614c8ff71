import { house } from "../../client/grown-ups";
import type { PaperGame, PaperWord, Printout } from "../../client/messages.gen";
import { request } from "../../client/requests";
import { themeOf } from "../../shared/lists";
import { language } from "../../ui/language";
import { t } from "./text";

export type Printable = Omit<PaperWord, "guessed"> & { guessed?: boolean };

/** What goes in the box. A tile or a card is its words, top to bottom; the mouse has none. */
export interface Box {
  tiles: Printable[][];
  cards: Printable[][];
  mice: number;
  words: Printable[];
}

export interface Source extends Omit<Printout, "game"> {
  set: number;
  /** Null for a list that cannot make a game. */
  box: Box | null;
}

export const BUILT_IN = ["classic", "pantry"] as const;

function pack({ deck, cards, mice }: PaperGame): Box {
  const tiles = deck.tiles.map((tile) => tile.flatMap((index) => deck.words[index] ?? []));
  return { tiles, cards: cards.map((tile) => tiles[tile] ?? []), mice, words: [...new Set(tiles.flat())] };
}

/** Everything that can be printed from `classic`, `pantry` or `list:ID`. A set is the same each time. */
export async function loadSource(deck: string, set: number): Promise<Source> {
  const query = new URLSearchParams({ deck, language: language.value, set: String(set) });
  const { game, name, ...rest } = await (themeOf(deck)
    ? request<Printout>(`/api/library/printout?${query}`, undefined)
    : house<Printout>(`printout?${query}`));
  const builtIn = BUILT_IN.find((known) => known === deck);
  return { ...rest, set, name: builtIn ? t(builtIn) : name, box: game && pack(game) };
}
