/** Cards of one word, 60 by 80 mm. */
import { WordPicture } from "../../shared/pictures/WordPicture";
import { Arcs } from "./Arcs";
import { star } from "./Heading";
import { Pictured } from "./Pictured";
import { Dots, Fitted, Place } from "./parts";
import type { Printable } from "./source";
import { whole } from "./syllables";

export function PictureCard({ word, caption }: { word: Printable; caption: boolean }) {
  return (
    <>
      <div class="print-frame print-cheat" />
      <Pictured word={word} caption={caption ? whole(word) : ""} x={8} y={9} width={44} height={62} />
    </>
  );
}

/** It has no frame, which would show a printer's drift, and little ink, which would show through. */
export function AnswerCard({ word }: { word: Printable }) {
  const count = word.syllables.length;
  return (
    <>
      {word.picture && (
        <Place x={23} y={8} width={14}>
          <WordPicture word={word} />
        </Place>
      )}
      <Arcs word={word} arcs="solid" x={5} y={23} width={50} height={26} size={9} />
      <Dots x={7} y={51} width={46} height={7} count={count} centred />
      <Fitted x={15} y={60} width={30} height={13} text={`${count}${star(word)}`} size={10} centred />
    </>
  );
}
