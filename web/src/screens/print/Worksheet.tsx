import { Cow } from "../../ui/art/Cow";
import { split, whole } from "./lettering";
import { Fitted, Place, WordRow } from "./parts";
import type { Printable } from "./source";
import { t } from "./text";

export const WORDS_A_PAGE = 16;
const FEWEST_RINGS = 5;

/** One page of words to count. Its answer key is the same page, filled in. */
export function Worksheet({ words, answers }: { words: Printable[]; answers: boolean }) {
  // Every word has as many rings, so that they give nothing away.
  const count = Math.max(FEWEST_RINGS, ...words.map((word) => word.syllables.length));
  const guesses = answers && words.some((word) => word.guessed);
  return (
    <>
      <Place x={2} y={0} width={26} height={28}>
        <Cow chef />
      </Place>
      <Fitted x={33} y={0} width={155} height={12} text={t(answers ? "key" : "work.title")} size={9} />
      <Place x={33} y={12} width={155} height={19} class="print-task">
        <p>{answers ? guesses && t("key.guessed") : t("work.task")}</p>
        {!answers && (
          <p class="print-blanks">
            <span>{t("work.name")}</span>
            <span>{t("work.date")}</span>
          </p>
        )}
      </Place>
      {words.map((word, index) => (
        <Place
          key={index}
          x={1 + (index % 2) * 95}
          y={33 + Math.floor(index / 2) * 26.8}
          width={93}
          height={24.8}
        >
          <div class="print-cell" />
          <WordRow
            word={word}
            text={answers ? split(word) : whole(word)}
            dots={{ count, filled: answers ? word.syllables.length : 0 }}
            x={3}
            y={0.6}
            width={72}
            height={23.6}
          />
          <Place x={77.5} y={6} width={12.5} class="print-answer">
            {answers && `${word.syllables.length}${word.guessed ? "*" : ""}`}
          </Place>
        </Place>
      ))}
    </>
  );
}
