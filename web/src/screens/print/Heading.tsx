import { Cow } from "../../ui/art/Cow";
import { AREA, Fitted, Place } from "./parts";
import type { Printable } from "./source";
import { t } from "./text";

/** Where a page's own content starts, below its heading. */
export const BELOW_HEADING = 33;
const TEXT = { x: 30, width: AREA.width - 30 };

/** The top of a worksheet. One that is `signed` has lines for a name and the date. */
export function Heading({ title, task, signed }: { title: string; task: string; signed?: boolean }) {
  return (
    <>
      <Place x={0} y={0} width={26} height={28}>
        <Cow chef />
      </Place>
      <Fitted {...TEXT} y={0} height={12} text={title} size={9} />
      <Place {...TEXT} y={12} height={19} class="print-task">
        <p>{task}</p>
        {signed && (
          <p class="print-blanks">
            <span>{t("work.name")}</span>
            <span>{t("work.date")}</span>
          </p>
        )}
      </Place>
    </>
  );
}

export function KeyHeading({ words }: { words: Printable[] }) {
  return <Heading title={t("key")} task={words.some((word) => word.guessed) ? t("key.guessed") : ""} />;
}

/** Marks an answer that the teacher has not checked. */
export const star = (word: Printable) => (word.guessed ? "*" : "");
