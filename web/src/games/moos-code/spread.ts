/** How one game's things are mixed. The table's code is the seed, so every device and every reload agrees. */

import type { TableInfo } from "../../client/messages.gen";
import type { Deck, Tile } from "./kinds";

function hash(text: string): number {
  let value = 0;
  for (let at = 0; at < text.length; at++) {
    value = Math.imul(value ^ text.charCodeAt(at), 0x9e3779b1);
    value ^= value >>> 15;
  }
  return value;
}

/** `items` in an order that depends only on `seed` and on how many they are. */
export function mixed<Item>(items: Item[], seed: string): Item[] {
  return items
    .map((item, index) => ({ item, lot: hash(`${index} ${seed}.`) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}

/** The tile that lies in each place on the cloth. */
export const spreadOut = (tiles: number, code: string): Tile[] =>
  mixed<Tile>([...Array(tiles).keys(), "mouse"], code);

/** The deck as it is drawn. A tile lists its shortest word first, which at Know would give the counts away. */
export function deckShown({ deck, code, settings }: TableInfo, ordered: boolean): Deck {
  if (!deck || settings.level !== "know" || ordered) return deck;
  return { ...deck, tiles: deck.tiles.map((words, tile) => mixed(words, `${tile} ${code}`)) };
}
