import { BELOW_HEADING, Heading, KeyHeading, star } from "./Heading";
import { Place, WordRow } from "./parts";
import type { Printable } from "./source";
import { split, whole } from "./syllables";
import { t } from "./text";

export const WORDS_A_PAGE = 16;
const FEWEST_RINGS = 5;

/** One page of words to count. Its answer key is the same page, filled in. */
export function Worksheet({ words, answers }: { words: Printable[]; answers: boolean }) {
  // Every word has as many rings, so that they give nothing away.
  const count = Math.max(FEWEST_RINGS, ...words.map((word) => word.syllables.length));
  return (
    <>
      {answers ? (
        <KeyHeading words={words} />
      ) : (
        <Heading title={t("work.title")} task={t("work.task")} signed />
      )}
      {words.map((word, index) => (
        <Place
          key={index}
          x={(index % 2) * 93}
          y={BELOW_HEADING + Math.floor(index / 2) * 26.8}
          width={91}
          height={24.8}
        >
          <div class="print-cell" />
          <WordRow
            word={word}
            text={answers ? split(word) : whole(word)}
            dots={{ count, filled: answers ? word.syllables.length : 0 }}
            x={3}
            y={0.6}
            width={70}
            height={23.6}
          />
          <Place x={75.5} y={6} width={12.5} class="print-answer">
            {answers && `${word.syllables.length}${star(word)}`}
          </Place>
        </Place>
      ))}
    </>
  );
}
