import type { ComponentChildren } from "preact";
import { PLAYERS } from "../../games/moos-code/numbers.gen";
import { CutOut, chunks, upTo } from "./parts";
import { Back, CheatSheet, cheatGrid, Face, Mat } from "./pieces";
import { RulesPage } from "./RulesPage";
import type { Box, Source } from "./source";
import { WORDS_A_PAGE, Worksheet } from "./Worksheet";

export const GAME_PARTS = ["cards", "mice", "backs", "tiles", "cheats", "mat", "rules"] as const;
export const WORK_PARTS = ["worksheet", "key"] as const;
export type Part = (typeof GAME_PARTS | typeof WORK_PARTS)[number];

export interface Page {
  part: Part;
  content: ComponentChildren;
}

const [, MOST_PLAYERS] = PLAYERS;
const NINE = { columns: 3, rows: 3 };

function cut(part: Part, grid: typeof NINE, pieces: ComponentChildren[]): Page[] {
  return chunks(pieces, grid.columns * grid.rows).map((some, index) => ({
    part,
    content: <CutOut key={index} {...grid} pieces={some} reverse={part === "backs"} />,
  }));
}

/** Mouse cards share sheets with the others, and each sheet's backs come straight after it. */
function cardPages(box: Box, parts: Part[]): Page[] {
  const cards = [
    ...(parts.includes("cards") ? box.cards : []),
    ...(parts.includes("mice") ? upTo(box.mice).map(() => []) : []),
  ];
  const faces = cards.map((words, index) => <Face key={index} kind="card" words={words} />);
  const backs = cut(
    "backs",
    NINE,
    cards.map((_, index) => <Back key={index} />),
  );
  return cut(parts.includes("cards") ? "cards" : "mice", NINE, faces).flatMap((front, sheet) => [
    front,
    ...backs.slice(sheet, sheet + 1),
  ]);
}

function gamePages(box: Box, parts: Part[]): Page[] {
  const tiles = [...box.tiles, []].map((words, index) => <Face key={index} kind="tile" words={words} />);
  const cheats = upTo(MOST_PLAYERS).map((player) => <CheatSheet key={player} words={box.words} />);
  return [
    ...cardPages(box, parts),
    ...cut("tiles", NINE, tiles),
    ...cut("cheats", cheatGrid(box.words.length), cheats),
    ...cut("mat", { columns: 1, rows: 1 }, [<Mat key="mat" />]),
    { part: "rules", content: <RulesPage box={box} /> },
  ];
}

/** The chosen parts, page by page. The two-sided pages come first. */
export function pagesOf({ box, words }: Source, parts: Part[]): Page[] {
  const work = WORK_PARTS.flatMap((part) =>
    chunks(words, WORDS_A_PAGE).map((some, index) => ({
      part,
      content: <Worksheet key={index} words={some} answers={part === "key"} />,
    })),
  );
  return [...(box ? gamePages(box, parts) : []), ...work].filter(({ part }) => parts.includes(part));
}
