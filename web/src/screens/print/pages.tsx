import type { ComponentChildren } from "preact";
import { PLAYERS } from "../../games/moos-code/numbers.gen";
import { ARCS_A_PAGE, ArcSheet } from "./ArcSheet";
import { BingoCard, CallerList, CallingCard } from "./bingo";
import { CutOut, chunks, upTo } from "./parts";
import { AnswerCard, PictureCard } from "./pictureCards";
import { Back, CheatSheet, cheatGrid, Face, Mat } from "./pieces";
import { RulesPage } from "./RulesPage";
import type { Page } from "./Sheets";
import { SortingMat, SortingPiece } from "./sorting";
import type { Box, Printable, Source } from "./source";
import { t } from "./text";
import { WORDS_A_PAGE, Worksheet } from "./Worksheet";
import "./activities.css";

export const GAME_PARTS = ["cards", "mice", "backs", "tiles", "cheats", "mat", "rules"] as const;
/** What can be printed, and the parts of each that can be left out. */
export const KINDS = {
  game: [...GAME_PARTS, "worksheet", "key"],
  pictures: ["pictures", "answers", "captions"],
  sorting: ["sortMat", "sortPieces", "sortKey", "captions"],
  bingo: ["bingoList", "bingoCalls", "bingoCards", "captions"],
  arcs: ["arcsTrace", "arcsDraw", "arcsKey"],
} as const;
export type Kind = keyof typeof KINDS;
export type Part = (typeof KINDS)[Kind][number];

export interface Order {
  kind: Kind;
  parts: Part[];
  /** How many bingo cards. */
  children: number;
}

interface Leaf {
  part: Part;
  content: ComponentChildren;
}

const [, MOST_PLAYERS] = PLAYERS;
const NINE = { columns: 3, rows: 3 };

const isBack = (part: Part) => part === "backs" || part === "answers";

function cut(part: Part, grid: typeof NINE, pieces: ComponentChildren[]): Leaf[] {
  return chunks(pieces, grid.columns * grid.rows).map((some, index) => ({
    part,
    content: <CutOut key={index} {...grid} pieces={some} reverse={isBack(part)} />,
  }));
}

/** Each sheet's backs come straight after it. */
function twoSided(fronts: Leaf[], backs: Leaf[]): Leaf[] {
  return fronts.flatMap((front, sheet) => [front, ...backs.slice(sheet, sheet + 1)]);
}

/** Mouse cards share sheets with the others. */
function cardPages(box: Box, parts: Part[]): Leaf[] {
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
  return twoSided(cut(parts.includes("cards") ? "cards" : "mice", NINE, faces), backs);
}

function gamePages(box: Box, parts: Part[]): Leaf[] {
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

function worksheetPages(words: Printable[]): Leaf[] {
  return (["worksheet", "key"] as const).flatMap((part) =>
    chunks(words, WORDS_A_PAGE).map((some, index) => ({
      part,
      content: <Worksheet key={index} words={some} answers={part === "key"} />,
    })),
  );
}

function picturePages({ words }: Source, { parts }: Order): Leaf[] {
  if (!parts.includes("pictures")) return [];
  const caption = parts.includes("captions");
  const fronts = words.map((word, index) => <PictureCard key={index} word={word} caption={caption} />);
  const backs = words.map((word, index) => <AnswerCard key={index} word={word} />);
  return twoSided(cut("pictures", NINE, fronts), cut("answers", NINE, backs));
}

function sortingPages({ sorting }: Source, { parts }: Order): Leaf[] {
  if (!sorting.words.length) return [];
  const caption = parts.includes("captions");
  const pieces = sorting.words.map((word, index) => (
    <SortingPiece key={index} word={word} caption={caption} />
  ));
  return [
    { part: "sortMat", content: <SortingMat sorting={sorting} answers={false} /> },
    ...cut("sortPieces", { columns: 6, rows: 8 }, pieces),
    { part: "sortKey", content: <SortingMat sorting={sorting} answers /> },
  ];
}

function bingoPages({ bingo }: Source, { parts, children }: Order): Leaf[] {
  if (!bingo) return [];
  const caption = parts.includes("captions");
  const cards = bingo.cards.slice(0, children).map((card, index) => {
    const words = card.flatMap((word) => bingo.words[word] ?? []);
    return (
      <BingoCard key={index} number={index + 1} words={words} columns={bingo.columns} caption={caption} />
    );
  });
  const calls = bingo.words.map((word, index) => <CallingCard key={index} word={word} />);
  return [
    { part: "bingoList", content: <CallerList words={bingo.words} /> },
    ...cut("bingoCalls", { columns: 4, rows: 6 }, calls),
    ...cut("bingoCards", { columns: 1, rows: 2 }, cards),
  ];
}

function arcPages({ words }: Source): Leaf[] {
  const looks = { arcsTrace: "dotted", arcsDraw: "none", arcsKey: "solid" } as const;
  return KINDS.arcs.flatMap((part) =>
    chunks(words, ARCS_A_PAGE).map((some, index) => ({
      part,
      content: <ArcSheet key={index} words={some} arcs={looks[part]} />,
    })),
  );
}

const LAYOUTS: Record<Kind, (source: Source, order: Order) => Leaf[]> = {
  game: ({ box, words }, { parts }) => [...(box ? gamePages(box, parts) : []), ...worksheetPages(words)],
  pictures: picturePages,
  sorting: sortingPages,
  bingo: bingoPages,
  arcs: arcPages,
};

/** The chosen parts, page by page. The two-sided pages come first. */
export function pagesOf(source: Source, order: Order): Page[] {
  return LAYOUTS[order.kind](source, order)
    .filter(({ part }) => order.parts.includes(part))
    .map(({ part, content }) => ({ part, content, title: t(part), back: isBack(part) }));
}
