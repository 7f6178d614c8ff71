import { house } from "../../client/grown-ups";
import type { Clapping, Word } from "../../client/messages.gen";
import type { Refusal } from "../../client/requests";
import { thisTab, Watched } from "../../ui/store";

/** The key that cuts an answer short also marks the next. A late or double press must not do that. */
const DEAF_MS = 600;

interface Moment {
  /** Counts the words that have been shown. The list goes round. */
  number: number;
  /** The ids of the children who are here. The first is up. */
  queue: string[];
}

/** It is kept in the tab, so that a reload goes on from the same word. */
interface Kept extends Moment {
  dealt: Clapping;
  /** The whole class claps, and nothing is stored. */
  together: boolean;
  /** What undo goes back to, the latest last. */
  past: (Moment & { marked: boolean })[];
}

export function beginClapping(dealt: Clapping, queue: string[]): void {
  thisTab.remember("claps", { dealt, queue, number: 0, together: false, past: [] } satisfies Kept);
}

export function keptClaps(): Claps | null {
  const kept = thisTab.recall<Kept | null>("claps", null);
  return kept && new Claps(kept);
}

/** A sitting in which the class claps and the teacher marks. Nothing moves on before it is stored. */
export class Claps extends Watched {
  /** The word that was just answered, while the cow knocks it. */
  answered: { word: Word; child: string | undefined; right: boolean } | null = null;
  refusal: Refusal | null = null;
  busy = false;
  /** The next word has only just come up. */
  deaf = false;

  constructor(public kept: Kept) {
    super();
  }

  get word(): Word {
    const { dealt, number } = this.kept;
    return dealt.words[number % dealt.words.length] as Word;
  }

  /** Undefined while the whole class claps. */
  get child(): string | undefined {
    return this.kept.together ? undefined : this.kept.queue[0];
  }

  /** `clapped` is null for a wrong answer with no count. */
  mark(clapped: number | null): Promise<void> {
    const { word, child } = this;
    const { number, queue } = this.kept;
    if (this.answered || this.deaf) return Promise.resolve();
    return this.alone(async () => {
      const syllables = word.syllables.length;
      if (child) await house(this.route(number), "PUT", { child, word: word.text, syllables, clapped });
      this.answered = { word, child, right: clapped === syllables };
      this.step({ number: number + 1, queue: child ? [...queue.slice(1), child] : queue }, !!child);
    });
  }

  undo(): Promise<void> {
    return this.alone(async () => {
      const last = this.kept.past.at(-1);
      if (!last) return;
      if (last.marked) await house(this.route(last.number), "DELETE");
      this.answered = null;
      const together = this.kept.together && !last.marked;
      this.keep({ number: last.number, queue: last.queue, together, past: this.kept.past.slice(0, -1) });
    });
  }

  moveOn(): void {
    this.answered = null;
    this.deaf = true;
    this.changed();
    setTimeout(() => {
      this.deaf = false;
      this.changed();
    }, DEAF_MS);
  }

  otherWord(): void {
    if (!this.busy && !this.answered) this.step({ number: this.kept.number + 1 });
  }

  /** The child who is up is absent, and is not called again. */
  skip(): void {
    if (!this.busy && !this.answered && this.child) this.step({ queue: this.kept.queue.slice(1) });
  }

  /** Calls this child next, or with none the whole class. */
  call(child?: string): void {
    const { queue } = this.kept;
    this.keep({ together: !child, queue: child ? [child, ...queue.filter((id) => id !== child)] : queue });
  }

  /** Drops those who are no longer in the class. */
  keepOnly(ids: string[]): void {
    this.keep({ queue: this.kept.queue.filter((id) => ids.includes(id)) });
  }

  private route(number: number): string {
    return `circle/claps/${this.kept.dealt.sitting}/${number}`;
  }

  private async alone(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.refusal = null;
    await work().catch((refusal) => {
      this.refusal = refusal;
    });
    this.busy = false;
    this.changed();
  }

  private step(next: Partial<Moment>, marked = false): void {
    const { number, queue, past } = this.kept;
    this.keep({ ...next, past: [...past, { number, queue, marked }] });
  }

  private keep(change: Partial<Kept>): void {
    this.kept = { ...this.kept, ...change };
    thisTab.remember("claps", this.kept);
    this.changed();
  }
}
