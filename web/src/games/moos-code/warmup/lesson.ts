import type { Animal, Word } from "../../../client/messages.gen";
import { language } from "../../../ui/language";
import { narrate } from "../../../ui/narrator";
import { canSpeak, hush, play } from "../../../ui/sound";
import { Watched } from "../../../ui/store";
import { t } from "./text";

/** A thing to knock: a food or a child's name. Any number of knocks will do where `count` is null. */
export type Step = { text: string; count: number | null } & ({ word: Word } | { animal: Animal });

const BEAT_MS = 550;
/** The child has finished after this much silence. Small hands knock slowly. */
const SILENCE_MS = 1500;
/** The knocks follow the spoken word: after at least the first time, and at most the second. */
const SPEECH_MS = [900, 2600] as const;
const CHEER_MS = 1900;
const SLIP_MS = 1400;
/** After this many slips the cow moves on, so that nobody is stuck on one word. */
const MOST_SLIPS = 3;

/** The course of a warm-up: the cow shows, the child knocks it back, and she cheers or shows again. */
export class Lesson extends Watched {
  index = 0;
  phase: "cow" | "child" | "wait" | "cheer" | "slip" | "over" = "cow";
  /** Knocks so far, by whoever has the spoon. */
  knocks = 0;
  slips = 0;
  /** Whether a word may be passed over. */
  readonly skippable: boolean = true;
  private pending: (() => void)[] = [];

  constructor(readonly steps: Step[]) {
    super();
  }

  get step(): Step | undefined {
    return this.steps[this.index];
  }

  /** A name's count stays hidden until the child has had a go. */
  get shownCount(): number {
    const { step } = this;
    return step && ("word" in step || this.slips) ? (step.count ?? 0) : 0;
  }

  /** The pot takes no more than this many. */
  protected get mostKnocks(): number {
    return 8;
  }

  /** How many knocks the cow makes before the child's turn. */
  protected get modelCount(): number {
    return this.shownCount;
  }

  /** Whether this device can say the step's word. If not, nobody is told to listen. */
  get audible(): boolean {
    return canSpeak(language.value);
  }

  /** What is said at the end, and what its two buttons are called. */
  ending(): { cheer: string; again: string; leave: string } {
    return { cheer: t("over"), again: t("again"), leave: t("play") };
  }

  goTo(index: number): void {
    this.index = index;
    this.slips = 0;
    if (this.step) this.show();
    else {
      this.enter("over");
      play("fanfare");
      void narrate(this.ending().cheer);
    }
  }

  /** Says the word, knocks it if the cow is to, and hands over the spoon. */
  show(): void {
    const { step, modelCount } = this;
    if (!step) return;
    this.knocks = 0;
    if (!modelCount) {
      this.handOver(t("name", { name: step.text }));
      return;
    }
    this.enter("cow");
    const spoken = Promise.race([this.speak(), this.wait(SPEECH_MS[1])]);
    this.whenDone(Promise.all([spoken, this.wait(SPEECH_MS[0])]), () => this.perform(modelCount));
  }

  knock(): void {
    if (this.phase !== "child" || this.knocks === this.mostKnocks) return;
    hush();
    play("knock");
    this.knocks += 1;
    this.enter("child");
    this.after(SILENCE_MS, () => this.judge());
  }

  stop(): void {
    for (const cancel of this.pending.splice(0)) cancel();
  }

  /** What is said when the cow has knocked. */
  protected invitation(): string {
    return t("yours");
  }

  protected speak(): Promise<void> {
    return narrate(this.step?.text ?? "");
  }

  /** Acts once `work` is done, unless the lesson has moved on by then. */
  protected whenDone(work: Promise<unknown>, action: () => void): void {
    let stopped = false;
    this.pending.push(() => {
      stopped = true;
    });
    void work.then(() => stopped || action());
  }

  private perform(count: number): void {
    for (let knock = 1; knock <= count; knock++) {
      const ms = BEAT_MS * (knock - 0.7);
      this.pending.push(play("knock", performance.now() + ms));
      this.after(ms, () => {
        this.knocks = knock;
        this.changed();
      });
    }
    this.after(BEAT_MS * (count + 0.6), () => this.handOver(this.invitation()));
  }

  protected handOver(line: string): void {
    this.knocks = 0;
    this.enter("child");
    void narrate(line);
  }

  protected judge(): void {
    const { step, knocks } = this;
    if (!step) return;
    const next = () => this.goTo(this.index + 1);
    if (knocks === (step.count ?? knocks)) {
      this.enter("cheer");
      play("ding");
      if ("word" in step) this.pending.push(play("splash", performance.now() + 750));
      void narrate(t("right", { text: step.text, count: knocks }));
      this.after(CHEER_MS, next);
    } else {
      this.slips += 1;
      const again = this.slips < MOST_SLIPS;
      this.enter("slip");
      play("pop");
      void narrate(t(again ? (this.audible ? "slip" : "slip.silent") : "another"));
      this.after(SLIP_MS, again ? () => this.show() : next);
    }
  }

  protected enter(phase: Lesson["phase"]): void {
    this.stop();
    this.phase = phase;
    this.changed();
  }

  private after(ms: number, action: () => void): void {
    const timer = setTimeout(action, ms);
    this.pending.push(() => clearTimeout(timer));
  }

  private wait(ms: number): Promise<void> {
    return new Promise((done) => this.after(ms, done));
  }
}
