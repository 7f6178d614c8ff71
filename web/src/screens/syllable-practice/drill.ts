import type { Tapped, Word } from "../../client/messages.gen";
import type { Refusal } from "../../client/requests";
import { Lesson } from "../../games/moos-code/warmup/lesson";
import { sayWord } from "../../shared/pictures/sayWord";
import { caption, narrate } from "../../ui/narrator";
import { t } from "./text";

type Answer = Omit<Tapped, "sitting">;

const LONGEST_MS = 86_400_000;

/** A sitting. Each word comes with no syllables: the server tells them once it has the child's answer. */
export class Drill extends Lesson {
  /** Why the last answer did not reach the server. The child may knock it again. */
  refusal: Refusal | null = null;
  protected override readonly mostKnocks = 12;
  private hearings = 0;
  private asked = 0;
  private ms = 0;

  constructor(
    words: Word[],
    private readonly language: string,
    private readonly name: string,
    private readonly send: (answer: Answer) => Promise<{ syllables: string[] }>,
  ) {
    super(words.map((word) => ({ word, text: word.text, count: null })));
  }

  override ending() {
    return { cheer: t("over", { name: this.name }), again: t("again"), leave: t("leave") };
  }

  override goTo(index: number): void {
    this.hearings = 0;
    this.asked = performance.now();
    super.goTo(index);
  }

  override show(): void {
    if (this.shownCount) {
      super.show();
      return;
    }
    this.knocks = 0;
    this.hearings += 1;
    this.enter("child");
    caption.value = t("ask");
    if (this.index === 0 && this.hearings === 1) this.whenDone(narrate(t("ask")), () => void this.speak());
    else void this.speak();
  }

  override knock(): void {
    if (this.phase === "child" && !this.knocks)
      this.ms = Math.min(performance.now() - this.asked, LONGEST_MS);
    super.knock();
  }

  protected override speak(): Promise<void> {
    const { step } = this;
    if (!step || !("word" in step)) return super.speak();
    if (this.shownCount) caption.value = step.text;
    return sayWord(step.word, this.language);
  }

  protected override judge(): void {
    const { step, index } = this;
    if (!step || !("word" in step) || step.count) {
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
        this.steps[index] = { ...step, word: { ...step.word, syllables }, count: syllables.length };
      },
      (refusal: Refusal) => {
        this.refusal = refusal;
      },
    );
    this.whenDone(judged, () => (this.refusal ? this.handOver(t("ask")) : super.judge()));
  }
}
