import banana from "~icons/fluent-emoji-flat/banana";
import bread from "~icons/fluent-emoji-flat/bread";
import cheese from "~icons/fluent-emoji-flat/cheese-wedge";
import chocolate from "~icons/fluent-emoji-flat/chocolate-bar";
import grapes from "~icons/fluent-emoji-flat/grapes";
import greenApple from "~icons/fluent-emoji-flat/green-apple";
import redApple from "~icons/fluent-emoji-flat/red-apple";
import strawberry from "~icons/fluent-emoji-flat/strawberry";
import watermelon from "~icons/fluent-emoji-flat/watermelon";
import { Icon } from "../../art/Icon";
import type { Word } from "../../table/wire.gen";

const PICTURES = new Map([
  ["banana", banana],
  ["bread", bread],
  ["cheese-wedge", cheese],
  ["chocolate-bar", chocolate],
  ["grapes", grapes],
  ["green-apple", greenApple],
  ["red-apple", redApple],
  ["strawberry", strawberry],
  ["watermelon", watermelon],
]);

export const hasPicture = (word: Word) => PICTURES.has(word.picture);

/** A word's picture, or the word itself if it has none. It fills its box. */
export function Picture({ word }: { word: Word }) {
  const svg = PICTURES.get(word.picture);
  if (svg) return <Icon svg={svg} />;
  return (
    <span class="moo-lettered" style={{ "--letters": Math.max(4, word.text.length) }}>
      <span>{word.text}</span>
    </span>
  );
}
