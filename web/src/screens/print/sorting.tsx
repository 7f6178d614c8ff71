/** A mat with a row for each syllable count, and the pictures that go on it. */
import hands from "~icons/fluent-emoji-flat/clapping-hands";
import type { Sorting } from "../../client/messages.gen";
import { Icon } from "../../ui/art/Icon";
import { BELOW_HEADING, Heading, KeyHeading, star } from "./Heading";
import { Pictured } from "./Pictured";
import { AREA, Dots, Fitted, Place } from "./parts";
import type { Printable } from "./source";
import { split, whole } from "./syllables";
import { t } from "./text";

/** The side of a picture that is cut out. */
const PIECE = 30;
const LABEL = 32;
const ROOM = 215;
const GAP = 2;

export function SortingPiece({ word, caption }: { word: Printable; caption: boolean }) {
  return (
    <>
      <div class="print-snip" />
      <Pictured word={word} caption={caption ? whole(word) : ""} x={2.5} y={2.5} width={25} height={25} />
    </>
  );
}

export function SortingMat({ sorting: { counts, words }, answers }: { sorting: Sorting; answers: boolean }) {
  const height = ROOM / counts.length - GAP;
  const middle = height / 2;
  return (
    <>
      {answers ? (
        <KeyHeading words={words} />
      ) : (
        <Heading title={t("sort.title")} task={t("sort.task")} signed />
      )}
      {counts.map((count, row) => (
        <Place key={count} x={0} y={BELOW_HEADING + row * (height + GAP)} width={AREA.width} height={height}>
          <div class="print-cell print-row" data-row={row} />
          <Place x={0} y={0} width={LABEL} height={height} class="print-row-label">
            <Fitted x={2} y={middle - 13} width={14} height={16} text={String(count)} size={13} centred />
            <Place x={16} y={middle - 11} width={12}>
              <Icon svg={hands} />
            </Place>
            <Dots x={3} y={middle + 5} width={26} height={6} count={count} centred />
          </Place>
          {answers &&
            words
              .filter((word) => word.syllables.length === count)
              .map((word, place) => (
                <Pictured
                  key={place}
                  word={word}
                  caption={split(word) + star(word)}
                  x={LABEL + 2 + place * PIECE}
                  y={middle - PIECE / 2}
                  width={PIECE - 2}
                  height={PIECE}
                />
              ))}
        </Place>
      ))}
    </>
  );
}
