/** The things that are cut out. Cards and tiles are 60 by 80 mm. */

import { SoupPot, Spoon } from "../../games/moos-code/props";
import { t as moo } from "../../games/moos-code/text";
import { WordPicture } from "../../shared/pictures/WordPicture";
import { Cow } from "../../ui/art/Cow";
import { Mouse } from "../../ui/art/Mouse";
import { BLOCK, Fitted, Place, upTo, WordRow } from "./parts";
import type { Printable } from "./source";
import { split, whole } from "./syllables";
import { t } from "./text";

const dotted = (word: Printable) => ({
  word,
  text: split(word),
  dots: { count: word.syllables.length },
});

function TileWord({ word, y }: { word: Printable; y: number }) {
  const line = { x: 7, width: 46, text: whole(word), centred: true };
  if (!word.picture) return <Fitted {...line} y={y + 3} height={17} size={8} />;
  return (
    <>
      <Place x={7} y={y + 0.5} width={46} height={17.5}>
        <WordPicture word={word} />
      </Place>
      <Fitted {...line} y={y + 17.8} height={5} size={3.8} />
    </>
  );
}

/** A card has the syllables and their dots; a tile leaves them to be heard. With no words it is the mouse. */
export function Face({ kind, words }: { kind: "card" | "tile"; words: Printable[] }) {
  return (
    <>
      <div class={`print-frame print-${kind}`} />
      {words.map((word, row) =>
        kind === "card" ? (
          <WordRow key={row} {...dotted(word)} x={7} y={6.5 + row * 22.3} width={46.5} height={22.3} />
        ) : (
          <TileWord key={row} word={word} y={5.5 + row * 23} />
        ),
      )}
      {!words.length && (
        <>
          <Place x={9} y={kind === "card" ? 11 : 18} width={42}>
            <Mouse />
          </Place>
          {kind === "card" && (
            <Fitted x={8} y={57} width={44} height={13} text={moo("shoo")} size={7} centred />
          )}
        </>
      )}
    </>
  );
}

/** The same for every card, inside a white rim that hides a printer's drift. */
export function Back() {
  return (
    <>
      <svg class="icon print-back" viewBox="0 0 60 80" aria-hidden="true">
        <rect x="4" y="4" width="52" height="72" rx="4" />
        <path d="M4 15q11-4 13 3T4 30zM36 4q-2 9 7 10t13 6V8q0-4-4-4zM56 44q-8 0-7 6t7 6zM4 47q7 1 6 6t-6 5z" />
        <circle cx="30" cy="35" r="19" />
      </svg>
      <Place x={16} y={19} width={28} height={30}>
        <Cow chef />
      </Place>
      <Place x={18} y={43} width={24} height={14.4}>
        <SoupPot />
      </Place>
      <div class="print-back-title">
        <Fitted x={8} y={60} width={44} height={11} text={moo("title")} size={7} centred />
      </div>
    </>
  );
}

/** How many cheat sheets of so many words lie across and down a page. */
export function cheatGrid(words: number) {
  if (words <= 4) return { columns: 2, rows: 3 };
  return { columns: 1, rows: words <= 9 ? 3 : words <= 18 ? 2 : 1 };
}

export function CheatSheet({ words }: { words: Printable[] }) {
  const grid = cheatGrid(words.length);
  const [width, height] = [BLOCK.width / grid.columns, BLOCK.height / grid.rows];
  const columns = grid.columns > 1 ? 1 : 3;
  const rows = Math.ceil(words.length / columns);
  const [across, down] = [(width - 12) / columns, Math.min(26, (height - 21) / rows)];
  const sorted = [...words].sort((a, b) => a.syllables.length - b.syllables.length);
  return (
    <>
      <div class="print-frame print-cheat" />
      <Fitted x={8} y={6} width={width - 16} height={8} text={moo("sheet")} size={5.5} centred />
      {sorted.map((word, index) => (
        <WordRow
          key={index}
          {...dotted(word)}
          x={8 + Math.floor(index / rows) * across}
          y={14.5 + (index % rows) * down}
          width={across - 4}
          height={down}
        />
      ))}
    </>
  );
}

/** The pot from above, on a checked cloth. It fills the block. */
export function Mat() {
  return (
    <>
      <svg class="icon print-mat" viewBox="0 0 180 240" aria-hidden="true">
        <g class="cloth">
          {upTo(8).map((band) => (
            <rect key={band} x={2.5 + band * (350 / 15)} y="2.5" width={175 / 15} height="235" />
          ))}
          {upTo(11).map((band) => (
            <rect key={band} x="2.5" y={2.5 + band * (470 / 21)} width="175" height={235 / 21} />
          ))}
        </g>
        <rect class="label" x="30" y="11" width="120" height="26" rx="13" />
        <rect class="label" x="12" y="200" width="156" height="28" rx="14" />
        <rect class="handle" x="7" y="100" width="166" height="36" rx="11" />
        <circle class="pot" cx="90" cy="118" r="71" />
        {upTo(20).map((spot) => (
          <circle key={spot} class="spot" cx="90" cy="53" r="2.8" transform={`rotate(${spot * 18} 90 118)`} />
        ))}
        <circle class="spot" cx="90" cy="118" r="59" />
        <circle class="soup" cx="90" cy="118" r="54" />
        {upTo(7).map((bit) => (
          <g key={bit} transform={`rotate(${(bit * 360) / 7} 90 118)`}>
            <circle class="carrot" cx="90" cy="73" r="4.2" />
            <path class="herb" d="M104 75q7-4 11 4-7 4-11-4z" />
          </g>
        ))}
        <path
          class="stir"
          d="M86 120a5 5 0 0 1 10 0 12 12 0 0 1-24 0 19 19 0 0 1 38 0 26 26 0 0 1-52 0 33 33 0 0 1 52-27m-2-8 2 8-8 1"
        />
      </svg>
      <Fitted x={38} y={14} width={104} height={20} text={moo("title")} size={14} centred />
      <Place x={21} y={205} width={18}>
        <Spoon />
      </Place>
      <Fitted x={42} y={203} width={96} height={22} text={t("mat.text")} size={6} centred />
      <Place x={141} y={204} width={19}>
        <Mouse />
      </Place>
    </>
  );
}
