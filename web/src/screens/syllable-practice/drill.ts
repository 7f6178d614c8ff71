import type { Level, Tapped, Word } from "../../client/messages.gen";
import type { Refusal } from "../../client/requests";
import { Lesson } from "../../games/moos-code/warmup/lesson";
import { sayWord } from "../../shared/pictures/sayWord";
import { caption, narrate } from "../../ui/narrator";
import { canSpeak } from "../../ui/sound";
import { t } from "./text";

/** A child's first try at a word. */
export type Answer = Omit<Tapped, "sitting">;

const LONGEST_MS = 86_400_000;

/**
 * A sitting. `send` takes the first answer to each word and gives the word's syllables, so at Know the words
 * may come without them. At Listen the cow knocks each word first, and at See her knocks stay on the card.
 */
export class Drill extends Lesson {
  /** Why the last answer did not reach the server. The child may knock it again. */
  refusal: Refusal | null = null;
  private readonly answered = new Set<number>();
  private hearings = 0;
  private asked = 0;
  private ms = 0;

  constructor(
    words: Word[],
    private readonly language: string,
    private readonly name: string,
    private readonly send: (answer: Answer) => Promise<{ syllables: string[] }>,
    private readonly level: Level = "know",
  ) {
    super(words.map((word) => ({ word, text: word.text, count: word.syllables.length || null })));
  }

  override get shownCount(): number {
    return this.level === "see" || this.answered.has(this.index) ? super.shownCount : 0;
  }

  protected override get modelCount(): number {
    return this.level === "listen" ? super.shownCount : this.shownCount;
  }

  protected override get mostKnocks(): number {
    return 12;
  }

  override get audible(): boolean {
    const { step } = this;
    return canSpeak(this.language) || (!!step && "word" in step && !!step.word.voice);
  }

  /** What is asked of a child who has had no model. */
  protected task(): string {
    return t(this.audible ? "ask" : "ask.silent");
  }

  override ending() {
    return {
      cheer: t(this.name ? "over" : "over.guest", { name: this.name }),
      again: t("again"),
      leave: t("leave"),
    };
  }

  override goTo(index: number): void {
    this.hearings = 0;
    this.asked = performance.now();
    super.goTo(index);
  }

  override show(): void {
    this.hearings += 1;
    if (this.modelCount) {
      super.show();
      return;
    }
    this.knocks = 0;
    this.enter("child");
    caption.value = this.task();
    if (this.index === 0 && this.hearings === 1) this.whenDone(narrate(this.task()), () => void this.speak());
    else void this.speak();
  }

  override knock(): void {
    if (this.phase === "child" && !this.knocks) this.noteTime();
    super.knock();
  }

  /** The child has begun to answer. */
  protected noteTime(): void {
    this.ms = Math.min(performance.now() - this.asked, LONGEST_MS);
  }

  protected override speak(): Promise<void> {
    const { step } = this;
    if (!step || !("word" in step)) return super.speak();
    if (this.modelCount) caption.value = step.text;
    return sayWord(step.word, this.language);
  }

  protected override judge(): void {
    const { step, index } = this;
    if (!step || !("word" in step) || this.answered.has(index)) {
      super.judge();
      return;
    }
    this.enter("wait");
    const answer = {
      number: index,
      tapped: this.knocks,
      repeats: Math.min(this.hearings - 1, 999),
      ms: this.ms,
    };
    const judged = this.send(answer).then(
      ({ syllables }) => {
        this.refusal = null;
        this.answered.add(index);
        this.steps[index] = { ...step, word: { ...step.word, syllables }, count: syllables.length };
      },
      (refusal: Refusal) => {
        this.refusal = refusal;
      },
    );
    this.whenDone(judged, () => (this.refusal ? this.handOver(this.task()) : super.judge()));
  }
}
