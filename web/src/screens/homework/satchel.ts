/** The homework that this device has opened, and the answers given on it. It holds no name. */
import type { OpenedHomework, Word } from "../../client/messages.gen";
import { HOMEWORK_SITTINGS } from "../../client/numbers.gen";
import { go, onHandedOver } from "../../ui/router";
import { recall, remember } from "../../ui/store";

/** Enough for a tablet that a whole class shares. */
const MOST_KEPT = 80;

interface Sitting {
  /** When it began, in seconds since 1970. */
  at: number;
  /** The first answer to each word, or 0. */
  taps: number[];
}

export interface Homework extends OpenedHomework {
  link: string;
  /** The finished ones, the latest last. */
  sittings: Sitting[];
  begun?: Sitting | undefined;
  /** A grown-up has said to go on without the teacher's file. */
  withoutFile?: boolean;
}

onHandedOver("homework", (link) => go(`/homework/${link}`, { replace: true }));

/** The latest first. */
export const satchel = () => recall<Homework[]>("homework", []);

export const findHomework = (id: string) => satchel().find((each) => each.id === id);

export function dropHomework(id: string): void {
  remember(
    "homework",
    satchel().filter((each) => each.id !== id),
  );
}

/** A link that is opened again keeps its answers. */
export function keepOpened(opened: OpenedHomework, link: string): void {
  const kept = findHomework(opened.id) ?? { ...opened, link, sittings: [] };
  remember("homework", [kept, ...satchel().filter(({ id }) => id !== opened.id)].slice(0, MOST_KEPT));
}

function change(id: string, patch: (old: Homework) => Partial<Homework>): void {
  remember(
    "homework",
    satchel().map((old) => (old.id === id ? { ...old, ...patch(old) } : old)),
  );
}

/** Gives its words the photos and recordings of the same words in the teacher's file. */
export function addMedia(id: string, found: Pick<Word, "text" | "picture" | "voice">[]): void {
  const withMedia = (word: Word) => ({ ...word, ...found.find(({ text }) => text === word.text) });
  change(id, ({ words }) => ({ words: words.map(withMedia), needs_file: false }));
}

export const doWithoutFile = (id: string) => change(id, () => ({ withoutFile: true }));

/** Notes the first answer to a word. The last word's finishes the sitting. */
export function noteAnswer(id: string, place: number, tapped: number, now = Date.now()): void {
  change(id, ({ words, sittings, begun }) => {
    const at = begun?.at ?? Math.max(Math.floor(now / 1000), (sittings.at(-1)?.at ?? 0) + 1);
    const taps = words.map((_, each) => begun?.taps[each] || (each === place ? tapped : 0));
    if (taps.includes(0)) return { begun: { at, taps } };
    return { begun: undefined, sittings: [...sittings, { at, taps }].slice(-HOMEWORK_SITTINGS) };
  });
}
