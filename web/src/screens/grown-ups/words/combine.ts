/** Two people have edited one list. This puts both sets of changes together. */
import type { Entry, WordList } from "../../../client/messages.gen";

export interface Combined {
  list: WordList;
  /** What the other side did, by word. */
  added: string[];
  removed: string[];
  changed: string[];
  /** Both sides changed the same thing about these words. Mine stands. */
  clashes: string[];
}

const keyOf = ({ word }: Entry) => word.toLowerCase();
const byKey = (entries: Entry[]) => new Map(entries.map((entry) => [keyOf(entry), entry]));
const splitOf = ({ word, syllables, guessed }: Entry) => ({ word, syllables, guessed });
const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
const partsOf = (entry: Entry) => [splitOf(entry), entry.picture, entry.voice];
const alike = (one: Entry, other: Entry) => same(partsOf(one), partsOf(other));

/**
 * `base` is the list that both began with. Where it is not known, nothing counts as removed.
 * A word that one side removed and the other changed stays.
 */
export function combine(base: WordList | undefined, mine: WordList, theirs: WordList): Combined {
  const [before, own, other] = [byKey(base?.entries ?? []), byKey(mine.entries), byKey(theirs.entries)];
  const untouched = (entry: Entry) => {
    const old = before.get(keyOf(entry));
    return !!old && alike(old, entry);
  };
  const added = theirs.entries.filter((entry) => !own.has(keyOf(entry)) && !untouched(entry));
  const removed = mine.entries.filter((entry) => !other.has(keyOf(entry)) && untouched(entry));
  const [changed, clashes] = [new Set<string>(), new Set<string>()];

  function joined(entry: Entry): Entry {
    const their = other.get(keyOf(entry));
    if (!their || untouched(their)) return entry;
    const old = before.get(keyOf(entry));
    /** Of a word that both added, a guess or a blank gives way. */
    function pick<Part>(part: (entry: Entry) => Part, blank: (entry: Entry) => boolean, their: Entry): Part {
      const unchanged = (side: Entry) => (old ? same(part(side), part(old)) : blank(side));
      if (same(part(entry), part(their)) || unchanged(their)) return part(entry);
      (unchanged(entry) ? changed : clashes).add(entry.word);
      return part(unchanged(entry) ? their : entry);
    }
    const medium = (field: "picture" | "voice") =>
      pick(
        (side) => side[field],
        (side) => !side[field],
        their,
      );
    const split = pick(splitOf, ({ guessed }) => guessed, their);
    return { ...entry, ...split, picture: medium("picture"), voice: medium("voice") };
  }

  const entries = [...added, ...mine.entries.filter((entry) => !removed.includes(entry)).map(joined)];
  const newer = (field: "name" | "language") => (mine[field] === base?.[field] ? theirs : mine)[field];
  const { pictures_only } = !mine.pictures_only === !base?.pictures_only ? theirs : mine;
  return {
    list: {
      name: newer("name"),
      language: newer("language"),
      entries,
      ...(pictures_only && { pictures_only }),
    },
    added: added.map(({ word }) => word),
    removed: removed.map(({ word }) => word),
    changed: [...changed],
    clashes: [...clashes],
  };
}

/** Whether the other side did anything to the words that mine lacks. */
export const differs = ({ added, removed, changed, clashes }: Combined) =>
  [added, removed, changed, clashes].some((words) => words.length > 0);
