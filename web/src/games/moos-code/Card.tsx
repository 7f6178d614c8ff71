import type { Word } from "../../client/messages.gen";
import { Mouse } from "../../ui/art/Mouse";
import { steady } from "../../ui/steady";
import { Food } from "./Food";
import type { Deck, Tile } from "./kinds";
import { Dots } from "./props";
import { t } from "./text";

/** A tile's words, top to bottom. The mouse has none. */
export function wordsOn(deck: Deck, tile: Tile): Word[] {
  if (tile === "mouse" || !deck) return [];
  return (deck.tiles[tile] ?? []).flatMap((index) => deck.words[index] ?? []);
}

export function labelOf(deck: Deck, tile: Tile): string {
  if (tile === "mouse") return t("mouse");
  return wordsOn(deck, tile)
    .map((word) => word.text)
    .join(", ");
}

/** A card lying face up: three foods, each with a knock for every syllable unless it is `plain`, or the mouse. */
export const CardFace = steady(function CardFace(props: { deck: Deck; card: Tile; plain?: boolean }) {
  const { deck, card, plain } = props;
  return (
    <div class="moo-card" role="img" aria-label={labelOf(deck, card)} data-testid="card" data-plain={plain}>
      {card === "mouse" && <Mouse />}
      {wordsOn(deck, card).map((word, row) => (
        <div key={row} class="moo-card-row">
          <Food word={word} />
          {!plain && <Dots count={word.syllables.length} />}
        </div>
      ))}
    </div>
  );
});
