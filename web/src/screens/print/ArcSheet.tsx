import { WordPicture } from "../../shared/pictures/WordPicture";
import { type ArcLook, Arcs } from "./Arcs";
import { BELOW_HEADING, Heading, KeyHeading, star } from "./Heading";
import { Fitted, Place } from "./parts";
import type { Printable } from "./source";
import { t } from "./text";

export const ARCS_A_PAGE = 12;

/** One page of words, with arcs to draw or to trace. With solid arcs it is the answer key. */
export function ArcSheet({ words, arcs }: { words: Printable[]; arcs: ArcLook }) {
  const task = t(arcs === "dotted" ? "arcs.trace" : "arcs.draw");
  return (
    <>
      {arcs === "solid" ? (
        <KeyHeading words={words} />
      ) : (
        <Heading title={t("arcs.title")} task={task} signed />
      )}
      {words.map((word, index) => {
        const x = word.picture ? 27 : 3;
        const y = BELOW_HEADING + Math.floor(index / 2) * 35.8;
        return (
          <Place key={index} x={(index % 2) * 93} y={y} width={91} height={33.8}>
            <div class="print-cell" />
            {word.picture && (
              <Place x={3} y={5.4} width={23}>
                <WordPicture word={word} />
              </Place>
            )}
            <Arcs word={word} arcs={arcs} x={x} y={2} width={89 - x} height={29.8} size={10} />
            {arcs === "solid" && word.guessed && (
              <Fitted x={85} y={1} width={4} height={7} text={star(word)} size={5} />
            )}
          </Place>
        );
      })}
    </>
  );
}
