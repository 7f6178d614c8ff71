import type { Playback } from "../../client/messages.gen";
import type { Cue, Cues } from "../../shared/demo/cues";
import { Projector } from "../../shared/table/playback";
import { Watched } from "../../ui/store";

const MS = { opening: 700, glide: 480, press: 220, match: 500, closing: 900 };

/** Plays a demonstration: takes the hand to each control, works it, and lets the board act the move out. */
export class Director extends Watched {
  readonly projector: Projector;
  /** What the hand is doing. It is out of the way while the board acts. */
  cue: Cue | null = null;
  pressing = false;
  private stopped = false;

  constructor(
    readonly reel: Playback,
    private readonly cues: Cues,
  ) {
    super();
    this.projector = new Projector(reel.views, () => true);
  }

  /** Resolves to whether it ran to the end. The reel moves on whether or not a control was there to work. */
  async run(board: Element): Promise<boolean> {
    const { table } = this.projector;
    await this.wait(MS.opening);
    for (const move of this.reel.moves) {
      const [seat, verb = "", ...words] = move.split(" ");
      await pause((table.race?.opensAt ?? 0) - performance.now());
      for (const cue of this.cues({ seat: Number(seat), verb, words }, table)) {
        this.point(cue, false);
        await this.wait(MS.glide);
        if (this.stopped) return false;
        if (!cue.matches) {
          this.point(cue, true);
          board.querySelector<HTMLElement>(cue.at)?.click();
        }
        await this.wait(cue.matches ? MS.match : MS.press);
      }
      if (this.stopped) return false;
      this.point(null, false);
      await this.projector.step();
    }
    await this.wait(MS.closing);
    return !this.stopped;
  }

  stop(): void {
    this.stopped = true;
  }

  private point(cue: Cue | null, pressing: boolean): void {
    this.cue = cue;
    this.pressing = pressing;
    this.changed();
  }

  private wait(ms: number): Promise<void> {
    return pause(ms * this.projector.table.info.pace);
  }
}

function pause(ms: number): Promise<void> {
  return new Promise((done) => setTimeout(done, Math.max(0, ms)));
}
