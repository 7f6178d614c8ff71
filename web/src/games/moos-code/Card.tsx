import { Mouse } from "../../art/Mouse";
import type { Word } from "../../table/wire.gen";
import { Food } from "./Food";
import type { Kitchen, Tile } from "./kinds";
import { Dots } from "./props";
import { t } from "./text";

/** A tile's words, top to bottom. The mouse has none. */
export function wordsOn(table: Kitchen, tile: Tile): Word[] {
  const { deck } = table.info;
  if (tile === "mouse" || !deck) return [];
  return (deck.tiles[tile] ?? []).flatMap((index) => deck.words[index] ?? []);
}

export function labelOf(table: Kitchen, tile: Tile): string {
  if (tile === "mouse") return t("mouse");
  return wordsOn(table, tile)
    .map((word) => word.text)
    .join(", ");
}

/** A card lying face up: three foods, each with a knock for every syllable, or the mouse. */
export function CardFace({ table, card }: { table: Kitchen; card: Tile }) {
  return (
    <div class="moo-card" role="img" aria-label={labelOf(table, card)} data-testid="card">
      {card === "mouse" && <Mouse />}
      {wordsOn(table, card).map((word, row) => (
        <div key={row} class="moo-card-row">
          <Food word={word} />
          <Dots count={word.syllables.length} />
        </div>
      ))}
    </div>
  );
}
