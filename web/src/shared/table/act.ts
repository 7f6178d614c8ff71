import { drawn, gatherChanges } from "../../ui/drawing";
import { animate, stillness } from "../../ui/motion";

/** What a board acts one event out with. Every duration is scaled by the table's pace. */
export class Act<View> {
  constructor(
    /** The position once all of this message's events have been acted out. */
    readonly next: View,
    /** Changes the position on screen part-way, such as a score when the cookie arrives. */
    readonly show: (change: (view: View) => View) => void,
    private readonly pace: () => number,
    /** Resolves after so many milliseconds of play. */
    private readonly sleep: (ms: number) => Promise<void>,
  ) {}

  private ms(ms: number): number {
    return ms * this.pace();
  }

  /** Even `wait(0)` lets the page draw what has changed. */
  wait(ms: number): Promise<void> {
    return this.sleep(this.ms(ms)).then(drawn).then(gatherChanges);
  }

  /** Animates `element`, if there is one. With reduced motion it rests on the last frame for as long. */
  async animate(
    element: Element | null | undefined,
    frames: Keyframe[],
    ms: number,
    options: KeyframeAnimationOptions = {},
  ): Promise<void> {
    const last = { ...frames.at(-1), offset: null };
    const shown = stillness.matches ? [last, last] : frames;
    animate(element, shown, { easing: "ease-in-out", ...options, duration: this.ms(ms) });
    await this.wait(ms);
  }
}

export type Actor<View, Event> = (event: Event, act: Act<View>) => Promise<void> | void;
