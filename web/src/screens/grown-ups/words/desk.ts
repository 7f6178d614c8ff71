import { house } from "../../../client/grown-ups";
import type { Entry, RowProblem } from "../../../client/messages.gen";
import { MOST_LIST_NAME } from "../../../client/numbers.gen";
import { Cell } from "../../../ui/store";
import { readWords } from "./api";
import { type Draft, keepDraft, NEW, withWords } from "./draft";
import { t } from "./text";

/** A list being edited. Every change is kept on the device until it is saved or discarded. */
export class Desk extends Cell<Draft> {
  /** The last words brought. While nothing else has changed, another language reads them afresh. */
  private last?: { source: File | string; before: Draft; after: Draft };

  constructor(
    readonly id: string,
    draft: Draft,
  ) {
    super(draft);
  }

  change(patch: Partial<Draft>): void {
    const next = { ...this.value, ...patch };
    const blank =
      this.id === NEW && !(next.name || next.typed || next.entries.length || next.problems.length);
    keepDraft(this.id, blank ? null : next);
    this.value = next;
  }

  changeWord(word: string, patch: Partial<Entry>): void {
    this.change({
      entries: this.value.entries.map((old) => (old.word === word ? { ...old, ...patch } : old)),
    });
  }

  /** Adds the words of a file or of typed text. Gives how many were new, and how many were there already. */
  async bring(source: File | string): Promise<{ added: number; known: number }> {
    const { entries, problems, title } = await readWords(source, this.value.language);
    const before = this.value;
    const fileName = typeof source === "string" ? "" : source.name.replace(/\.\w+$/, "");
    this.change({
      name: before.name || (title || fileName).slice(0, MOST_LIST_NAME),
      entries: withWords(before.entries, entries),
      problems: [...problems, ...before.problems],
      typed: before.typed === source ? "" : before.typed,
    });
    this.last = { source, before, after: this.value };
    const added = this.value.entries.length - before.entries.length;
    return { added, known: entries.length - added };
  }

  /** Guesses are made again in the new language. The teacher's splits and pictures stay. */
  async setLanguage(language: string): Promise<void> {
    const { last, value: now } = this;
    if (last && !last.before.entries.length && last.after.entries === now.entries) {
      const { entries, problems, title } = await readWords(last.source, language);
      const name = title && !last.before.name && now.name === last.after.name ? title : this.value.name;
      this.change({ language, entries, problems, name: name.slice(0, MOST_LIST_NAME) });
      last.after = this.value;
      return;
    }
    const guesses = now.entries.filter(({ guessed }) => guessed).map(({ word }) => word);
    const read = guesses.length ? (await readWords(guesses.join("\n"), language)).entries : [];
    const fresh = new Map(read.map(({ word, syllables }) => [word, syllables]));
    this.change({
      language,
      entries: this.value.entries.map((old) =>
        old.guessed ? { ...old, syllables: fresh.get(old.word) ?? old.syllables } : old,
      ),
    });
  }

  async retry(problem: RowProblem, text: string): Promise<void> {
    const { entries, problems } = await readWords(text, this.value.language);
    const left = problems.map((each) => ({ ...each, row: problem.row }));
    if (entries.length || left.length) this.settle(problem, entries, left);
  }

  /** Puts words, or other problems, in a problem's place. */
  settle(problem: RowProblem, entries: Entry[] = [], left: RowProblem[] = []): void {
    this.change({
      entries: withWords(this.value.entries, entries),
      problems: this.value.problems.flatMap((each) => (each === problem ? left : [each])),
    });
  }

  /** Gives the list's id. */
  async save(): Promise<string> {
    const { name, language, entries } = this.value;
    const list = { name: name.trim() || t("name.usual"), language, entries };
    let id = this.id;
    if (id === NEW) id = (await house<{ id: string }>("lists", "POST", list)).id;
    else await house(`lists/${id}`, "PUT", list);
    keepDraft(this.id, null);
    return id;
  }
}
