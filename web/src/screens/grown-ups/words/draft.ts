import type { Entry, RowProblem, WordList } from "../../../client/messages.gen";
import { recall, remember } from "../../../ui/store";

/** The id in the address of a list that has not been saved yet. */
export const NEW = "new";

/** A list as it was stored at one time. */
export interface Version {
  list: WordList;
  /** Its ETag. */
  tag: string;
}

/** A list on the editor's desk. */
export interface Draft extends WordList {
  problems: RowProblem[];
  /** What is in the box and has not been added yet. */
  typed: string;
  /** Words that came with an article, until the teacher keeps or drops the articles. */
  articles?: string[];
  /** What the changes began from. A new list has none, and nor has a draft from an older Hayloft. */
  base?: Version;
}

/** Unsaved changes stay on this device, so that a closed tab or a wrong tap loses nothing. */
export const keptDraft = (id: string) => recall<Draft | null>(`words.draft.${id}`, null);
export const keepDraft = (id: string, draft: Draft | null) => remember(`words.draft.${id}`, draft);

/** New words go first, where they are seen. A word that is there already takes only a teacher's split. */
export function withWords(entries: Entry[], brought: Entry[]): Entry[] {
  const key = ({ word }: Entry) => word.toLowerCase();
  const known = new Set(entries.map(key));
  const splits = new Map(brought.filter(({ guessed }) => !guessed).map((entry) => [key(entry), entry]));
  return [
    ...brought.filter((entry) => !known.has(key(entry))),
    ...entries.map((entry) => {
      const split = splits.get(key(entry));
      return split ? { ...entry, word: split.word, syllables: split.syllables, guessed: false } : entry;
    }),
  ];
}
