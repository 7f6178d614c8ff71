import type { PathWords, Tapped } from "../../client/messages.gen";
import type { Refusal } from "../../client/requests";
import { narrate } from "../../ui/narrator";
import { hush, play } from "../../ui/sound";
import { Drill } from "../syllable-practice/drill";
import { t } from "./text";

/** One turn of words on the path, from the first that is still to do. It calls `done` after the last. */
export class Turn extends Drill {
  override readonly skippable = false;
  /** The pot that was chosen last, by its count. */
  chosen = 0;

  constructor(
    readonly dealt: PathWords,
    send: (answer: Tapped) => Promise<{ syllables: string[] }>,
    private readonly done: () => void,
  ) {
    const { words, answered, language, sitting, level } = dealt;
    const sendOrEnd = (answer: Omit<Tapped, "sitting">) =>
      send({ ...answer, sitting, number: answered + answer.number }).catch((refusal: Refusal) => {
        if (refusal.code === "no_sitting") done(); // another tab has gone on
        throw refusal;
      });
    super(words.slice(answered), language, "", sendOrEnd, level);
  }

  get sorting(): boolean {
    return this.dealt.kind === "sort";
  }

  override goTo(index: number): void {
    if (index < this.steps.length) super.goTo(index);
    else this.done();
  }

  /** Answers by putting the picture into the pot of this count. */
  choose(count: number): void {
    if (this.phase !== "child") return;
    hush();
    play("pop");
    this.noteTime();
    this.knocks = this.chosen = count;
    this.judge();
  }

  protected override get mostKnocks(): number {
    return this.dealt.guided ? this.shownCount : super.mostKnocks;
  }

  protected override judge(): void {
    if (this.dealt.guided && this.knocks < this.shownCount) void narrate(t("more"));
    else super.judge();
  }

  protected override task(): string {
    return this.sorting ? t("sort") : super.task();
  }

  protected override invitation(): string {
    return this.sorting ? t("sort") : super.invitation();
  }
}
