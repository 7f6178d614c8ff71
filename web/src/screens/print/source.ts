import { house } from "../../client/grown-ups";
import type { PaperGame, Word, WordList } from "../../client/messages.gen";
import { Refusal } from "../../client/requests";
import { DEFAULTS } from "../../games/moos-code/numbers.gen";
import { language } from "../../ui/language";
import { t } from "./text";

export type Printable = Pick<Word, "text" | "syllables" | "picture"> & { guessed?: boolean };

/** What goes in the box. A tile or a card is its words, top to bottom; the mouse has none. */
export interface Box {
  tiles: Printable[][];
  cards: Printable[][];
  mice: number;
  words: Printable[];
}

export interface Source {
  name: string;
  /** Null for a list that cannot make a game, which still has a worksheet. */
  box: Box | null;
  words: Printable[];
}

export const BUILT_IN = ["classic", "pantry"] as const;

function pack({ deck, cards, mice }: PaperGame): Box {
  const tiles = deck.tiles.map((tile) => tile.flatMap((index) => deck.words[index] ?? []));
  return { tiles, cards: cards.map((tile) => tiles[tile] ?? []), mice, words: [...new Set(tiles.flat())] };
}

/** Deals `classic`, `pantry` or `list:ID`. Each call may draw other words. */
export async function loadSource(id: string): Promise<Source> {
  const query = new URLSearchParams({
    deck: id,
    language: language.value,
    tiles: String(DEFAULTS.tiles.length),
  });
  const deal = () => house<PaperGame>(`deck?${query}`);
  const builtIn = BUILT_IN.find((known) => known === id);
  if (builtIn) {
    const box = pack(await deal());
    // A deck lists its words by count, which would give the worksheet's answers away.
    const words = [...box.words].sort((a, b) => a.text.localeCompare(b.text));
    return { name: t(builtIn), box, words };
  }
  const listId = /^list:([\w-]+)$/.exec(id)?.[1];
  if (!listId) throw new Refusal("no_list");
  const list = await house<WordList>(`lists/${listId}`);
  const box = await deal().then(pack, (refusal: Refusal) => {
    if (refusal.code === "bad_request") return null;
    throw refusal;
  });
  const words = list.entries.map((entry) => ({ ...entry, text: entry.word }));
  return { name: list.name, box, words };
}
