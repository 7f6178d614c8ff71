import type { Word } from "../../client/messages.gen";
import { WordPicture } from "../../shared/pictures/WordPicture";

/** A word with no picture is written in a strip about this many times as wide as it is high. */
const STRIP = 3.2;

export function Food({ word }: { word: Word }) {
  return (
    <span class={word.picture ? "moo-food" : "moo-food moo-lettered"}>
      <WordPicture word={word} ratio={STRIP} />
    </span>
  );
}
