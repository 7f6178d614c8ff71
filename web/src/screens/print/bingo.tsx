/** The children's bingo cards, and what the caller needs. */
import { Cow } from "../../ui/art/Cow";
import { BELOW_HEADING, Heading, star } from "./Heading";
import { Pictured } from "./Pictured";
import { AREA, Dots, Fitted, Place, WordRow } from "./parts";
import type { Printable } from "./source";
import { split, whole } from "./syllables";
import { t } from "./text";

/** The side of the square that a card's pictures fill. */
const GRID = 105;

interface CardProps {
  number: number;
  words: Printable[];
  columns: number;
  caption: boolean;
}

/** Half a sheet: 180 by 120 mm. */
export function BingoCard({ number, words, columns, caption }: CardProps) {
  const [width, height] = [GRID / columns, GRID / (words.length / columns)];
  return (
    <>
      <div class="print-frame print-card" />
      <Fitted x={9} y={10} width={54} height={22} text={t("bingo.title")} size={9} centred />
      <Place x={12} y={34} width={48} height={52}>
        <Cow chef />
      </Place>
      <Place x={10} y={92} width={52} height={10} class="print-task">
        <p class="print-blanks print-one-blank">
          <span>{t("work.name")}</span>
        </p>
      </Place>
      <Fitted x={9} y={105} width={54} height={6} text={t("bingo.card", { number })} size={3.5} centred />
      {words.map((word, index) => (
        <Place
          key={index}
          x={67.5 + (index % columns) * width}
          y={7.5 + Math.floor(index / columns) * height}
          width={width}
          height={height}
        >
          <div class="print-cell print-square" />
          <Pictured
            word={word}
            caption={caption ? whole(word) : ""}
            x={3}
            y={3}
            width={width - 6}
            height={height - 6}
          />
        </Place>
      ))}
    </>
  );
}

/** 45 by 40 mm. */
export function CallingCard({ word }: { word: Printable }) {
  return (
    <>
      <div class="print-snip" />
      <Pictured word={word} caption={split(word)} x={3} y={3} width={39} height={29} />
      <Dots x={5} y={33} width={35} height={4} count={word.syllables.length} centred />
    </>
  );
}

/** How to play, and every word with a box to tick. */
export function CallerList({ words }: { words: Printable[] }) {
  return (
    <>
      <Heading title={t("bingo.title")} task={t("bingo.task")} />
      {words.map((word, index) => (
        <Place
          key={index}
          x={(index % 3) * 62}
          y={BELOW_HEADING + 3 + Math.floor(index / 3) * 25.6}
          width={60}
          height={23.6}
        >
          <div class="print-cell" />
          <WordRow
            word={word}
            text={split(word) + star(word)}
            dots={{ count: word.syllables.length }}
            x={2}
            y={2}
            width={49}
            height={19.6}
          />
          <Place x={52} y={8.8} width={6} class="print-answer" />
        </Place>
      ))}
      {words.some((word) => word.guessed) && (
        <Fitted x={0} y={241} width={AREA.width} height={5} text={t("key.guessed")} size={3.2} />
      )}
    </>
  );
}
