import { Gingham } from "../../ui/art/Gingham";
import { Mouse } from "../../ui/art/Mouse";
import { press } from "../../ui/press";
import { steady } from "../../ui/steady";
import { labelOf, wordsOn } from "./Card";
import { Food } from "./Food";
import type { Deck, Tile } from "./kinds";
import { type Box, middle, styleOf, tileAt } from "./layout";

interface Props {
  deck: Deck;
  ordered: boolean;
  boxes: Box[];
  /** The tile in each box. */
  spread: Tile[];
  /** That of the player whose hand a tap puts down now, if there is one. */
  colour: string | undefined;
  /** Every tile shows the mark of a tap. */
  ringed: boolean;
  /** The tile that was called, once the round is over. */
  answer: Tile | undefined;
  onTap(tile: Tile, at: number): void;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const Tiles = steady(function Tiles(props: Props) {
  const { deck, ordered, boxes, spread, colour, ringed, answer, onTap } = props;
  const step = (event: KeyboardEvent, from: Box) => {
    const [dx, dy] = ARROWS[event.key] ?? [];
    if (dx === undefined || dy === undefined) return;
    event.preventDefault();
    const { x, y } = middle(from);
    // A short last row is shifted by half a tile, so look a little to each side too.
    const next = [0, -0.5, 0.5, -1.5, 1.5]
      .map((aside) => tileAt(boxes, { x: x + (dx || aside) * from.w, y: y + dy * from.h }))
      .find((index) => index >= 0);
    const tiles = (event.currentTarget as HTMLElement).parentElement?.children;
    if (next !== undefined) (tiles?.[next] as HTMLElement | undefined)?.focus();
  };
  const live = colour !== undefined;
  return (
    <div class="moo-tiles" data-ordered={ordered} data-answered={answer !== undefined}>
      {spread.map((tile, index) => {
        const box = boxes[index] as Box;
        return (
          <button
            key={tile}
            type="button"
            class="moo-tile"
            // Not as a custom property, which every food would inherit and be styled again for.
            style={{ ...styleOf(box), boxShadow: colour && `inset 0 0 0 2px ${colour}, 0 4px 0 ${colour}` }}
            aria-label={labelOf(deck, tile)}
            aria-disabled={!live}
            data-testid={`tile-${tile}`}
            data-hint={live ? "" : undefined}
            data-answer={tile === answer}
            onKeyDown={(event) => step(event, box)}
            {...press((at) => onTap(tile, at))}
          >
            <Face deck={deck} tile={tile} />
            {ringed && <i class="moo-tap" style={{ color: colour }} />}
          </button>
        );
      })}
    </div>
  );
});

const Face = steady(function Face({ deck, tile }: { deck: Deck; tile: Tile }) {
  const words = wordsOn(deck, tile);
  return (
    <span class="moo-face" data-lettered={words.filter((word) => !word.picture).length || undefined}>
      {tile === "mouse" && <Mouse />}
      {words.map((word, row) => (
        <Food key={row} word={word} />
      ))}
    </span>
  );
});

/** The cloth under the tiles takes the colour of whoever may tap one. */
export const Cloth = steady(function Cloth({ box, colour }: { box: Box; colour: string | undefined }) {
  return (
    <div
      class="moo-cloth"
      style={{ ...styleOf(box), boxShadow: colour && `0 0 0 5px ${colour}, 0 0 0 8px #fff` }}
    >
      <Gingham colour={colour ?? "#a8916c"} strength={colour ? 0.4 : 0.33} />
    </div>
  );
});
