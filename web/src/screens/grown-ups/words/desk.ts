import { house } from "../../../client/grown-ups";
import type { Entry, ListReading, RowProblem, WordList } from "../../../client/messages.gen";
import { MOST_LIST_NAME } from "../../../client/numbers.gen";
import type { Refusal } from "../../../client/requests";
import { Cell } from "../../../ui/store";
import { type Answers, loadList, readWords, replaceList } from "./api";
import { withArticles, withoutArticles } from "./articles";
import { type Combined, combine, differs } from "./combine";
import { type Draft, keepDraft, keptDraft, NEW, type Version, withWords } from "./draft";
import { t } from "./text";

/** What stopped a save: the list as someone else has left it, and what both sets of changes come to. */
export type Overtaken = Combined & { theirs: Version };

/** A list being edited. Every change is kept on the device until it is saved or discarded. */
export class Desk extends Cell<Draft> {
  /** The last words brought. While nothing else has changed, another language reads them afresh. */
  private last?: {
    source: File | string;
    before: Draft;
    after: Draft;
    reading: ListReading;
    answers: Answers;
  };

  unsaved: boolean;

  constructor(
    readonly id: string,
    draft: Draft,
  ) {
    super(draft);
    this.unsaved = keptDraft(id) !== null;
  }

  get lastReading(): ListReading | undefined {
    return this.last?.reading;
  }

  change(patch: Partial<Draft>): void {
    const next = { ...this.value, ...patch };
    const blank =
      this.id === NEW && !(next.name || next.typed || next.entries.length || next.problems.length);
    keepDraft(this.id, blank ? null : next);
    this.unsaved = !blank;
    this.value = next;
  }

  changeWord(word: string, patch: Partial<Entry>): void {
    this.change({
      entries: this.value.entries.map((old) => (old.word === word ? { ...old, ...patch } : old)),
    });
  }

  /** Gives a word a new spelling, or says why not. Its picture and recording stay. */
  async respell(word: string, text: string): Promise<"unread" | "twice" | null> {
    const { entries, problems } = await readWords(text, this.value.language, { marks: "syllables" });
    const [fresh] = entries;
    const old = this.value.entries.find((entry) => entry.word === word);
    if (!old || !fresh || entries.length > 1 || problems.length) return "unread";
    const same = (entry: Entry) => entry.word.toLowerCase() === fresh.word.toLowerCase();
    if (this.value.entries.some((entry) => entry !== old && same(entry))) return "twice";
    this.changeWord(word, { ...fresh, picture: old.picture || fresh.picture, voice: old.voice });
    return null;
  }

  /** Adds the words of a file or of typed text. Gives how many were new, and how many were there already. */
  async bring(source: File | string): Promise<{ added: number; known: number }> {
    const reading = await readWords(source, this.value.language);
    const { entries, problems, title } = reading;
    const before = this.value;
    const fileName = typeof source === "string" ? "" : source.name.replace(/\.\w+$/, "");
    this.change({
      name: before.name || (title || fileName).slice(0, MOST_LIST_NAME),
      entries: withWords(before.entries, entries),
      problems: [...problems, ...before.problems],
      typed: before.typed === source ? "" : before.typed,
      articles: [...(before.articles ?? []), ...withArticles(reading)],
    });
    this.last = { source, before, after: this.value, reading, answers: {} };
    const added = this.value.entries.length - before.entries.length;
    return { added, known: entries.length - added };
  }

  /** Reads the last words again. Those that both readings have keep the teacher's changes. */
  async answer(more: Answers): Promise<void> {
    const { last } = this;
    if (!last) return;
    const answers = { ...last.answers, ...more };
    const reading = await readWords(last.source, this.value.language, answers);
    if (last !== this.last) return;
    const wordsOf = (entries: Entry[]) => new Set(entries.map(({ word }) => word));
    const earlier = last.reading.entries;
    const read = wordsOf([...earlier, ...withoutArticles(earlier, withArticles(last.reading))]);
    const stay = wordsOf([...last.before.entries, ...reading.entries]);
    const { entries, problems, articles = [] } = this.value;
    const kept = entries.filter(({ word }) => stay.has(word) || !read.has(word));
    const have = wordsOf(kept);
    this.change({
      entries: withWords(
        kept,
        reading.entries.filter(({ word }) => !have.has(word)),
      ),
      problems: [...reading.problems, ...problems.filter((each) => !last.reading.problems.includes(each))],
      articles: [...articles, ...withArticles(reading)],
    });
    const untouched = last.after.entries === entries;
    this.last = { ...last, reading, answers, after: untouched ? this.value : last.after };
  }

  settleArticles(drop: boolean): void {
    const { entries, articles = [] } = this.value;
    this.change({ entries: drop ? withoutArticles(entries, articles) : entries, articles: [] });
  }

  /** Guesses are made again in the new language. The teacher's splits and pictures stay. */
  async setLanguage(language: string): Promise<void> {
    const { last, value: now } = this;
    if (last && !last.before.entries.length && last.after.entries === now.entries) {
      last.reading = await readWords(last.source, language, last.answers);
      const { entries, problems, title } = last.reading;
      const name = title && !last.before.name && now.name === last.after.name ? title : this.value.name;
      this.change({
        language,
        entries,
        problems,
        articles: withArticles(last.reading),
        name: name.slice(0, MOST_LIST_NAME),
      });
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
    // The teacher was asked for one word, so marks that they typed part its syllables.
    const marks = text === problem.word ? null : "syllables";
    const { entries, problems } = await readWords(text, this.value.language, { marks });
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

  private get list(): WordList {
    const { name, language, entries, pictures_only = false } = this.value;
    return { name: name.trim() || t("name.usual"), language, entries, pictures_only };
  }

  /** Gives the list's id. If someone else has changed its words, it saves nothing and tells of that. */
  async save(): Promise<string | Overtaken> {
    if (this.id === NEW) return this.saveAsNew();
    const { base } = this.value;
    let theirs: Version;
    try {
      if (await replaceList(this.id, this.list, base?.tag)) return this.saved(this.id);
      theirs = await loadList(this.id);
    } catch (refusal) {
      if ((refusal as Refusal).code === "no_list") return this.saveAsNew();
      throw refusal;
    }
    const found = { ...combine(base?.list, this.list, theirs.list), theirs };
    return differs(found) ? found : this.saveBoth(found);
  }

  saveBoth({ list, theirs }: Overtaken): Promise<string | Overtaken> {
    this.change({ pictures_only: false, ...list, base: theirs });
    return this.save();
  }

  async saveAsNew(name = this.list.name): Promise<string> {
    const list = { ...this.list, name: name.slice(0, MOST_LIST_NAME) };
    return this.saved((await house<{ id: string }>("lists", "POST", list)).id);
  }

  /** Drops the kept draft, unless another tab has put its own there. */
  discard(): void {
    if (JSON.stringify(keptDraft(this.id)) === JSON.stringify(this.value)) keepDraft(this.id, null);
  }

  private saved(id: string): string {
    this.discard();
    return id;
  }
}
