import { Mouse } from "../../art/Mouse";
import { press } from "../../kit/press";
import { labelOf, wordsOn } from "./Card";
import { Food } from "./Food";
import type { Kitchen, Tile } from "./kinds";
import { type Box, middle, styleOf, tileAt } from "./layout";

interface Props {
  table: Kitchen;
  boxes: Box[];
  /** A tap puts a hand down now. */
  live: boolean;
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

/** The mouse's box is the last. */
export const tileOf = (boxes: Box[], index: number): Tile => (index === boxes.length - 1 ? "mouse" : index);

export function Tiles({ table, boxes, live, ringed, answer, onTap }: Props) {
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
  return (
    <div
      class="moo-tiles"
      data-ringed={ringed}
      data-ordered={table.view.ordered}
      data-answered={answer !== undefined}
    >
      {boxes.map((box, index) => {
        const tile = tileOf(boxes, index);
        return (
          <button
            key={tile}
            type="button"
            class={tile === "mouse" ? "moo-tile mouse" : "moo-tile"}
            style={styleOf(box)}
            aria-label={labelOf(table, tile)}
            aria-disabled={!live}
            data-testid={`tile-${tile}`}
            data-hint={live ? "" : undefined}
            data-lettered={wordsOn(table, tile).filter((word) => !word.picture).length || undefined}
            data-answer={tile === answer}
            onKeyDown={(event) => step(event, box)}
            {...press((at) => onTap(tile, at))}
          >
            {tile === "mouse" && <Mouse />}
            {wordsOn(table, tile).map((word, row) => (
              <Food key={row} word={word} />
            ))}
          </button>
        );
      })}
    </div>
  );
}
