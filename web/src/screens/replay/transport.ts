import type { ViewMessage } from "../../client/messages.gen";
import { Projector } from "../../shared/table/playback";
import { Watched } from "../../ui/store";

/** While playing, each position stays for this long. */
const REST_MS = 700;

/** Moves through a list of views. Every control works at once, even while a move is acted out. */
export class Transport extends Watched {
  projector: Projector;
  /** Counts the projectors. Each needs a new board, as the old one may be in the middle of a move. */
  takes = 0;
  /** The view whose position is on screen. It is behind `at` while a move is acted out. */
  settled = 0;
  playing = false;
  readonly last: number;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly views: ViewMessage[]) {
    super();
    this.projector = new Projector(views);
    this.last = views.length - 1;
    void this.projector.seek(0);
  }

  get at(): number {
    return this.projector.at;
  }

  /** Pauses, and goes straight to a view. */
  seek(index: number): void {
    this.pause();
    if (this.projector.table.acting) {
      this.stop();
      this.projector = new Projector(this.views);
      this.takes += 1;
    }
    this.settled = Math.max(0, Math.min(this.last, index));
    void this.projector.seek(this.settled);
    this.changed();
  }

  /** Pauses, and acts out one step. Asked again before that is done, it skips ahead. */
  forward(): void {
    this.pause();
    if (this.projector.table.acting) this.seek(this.at + 1);
    else void this.step();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else {
      const ended = this.settled === this.last;
      if (ended) this.seek(0);
      this.playing = this.last > 0;
      if (ended) this.rest();
      else if (!this.projector.table.acting) void this.step();
      this.changed();
    }
  }

  /** Hurries whatever is being acted out to its end. This projector is not to be used again. */
  stop(): void {
    this.pause();
    const { table } = this.projector;
    table.info = { ...table.info, pace: 0 };
  }

  private pause(): void {
    clearTimeout(this.timer);
    this.playing = false;
    this.changed();
  }

  private async step(): Promise<void> {
    const { projector } = this;
    const acted = projector.step();
    this.changed();
    await acted;
    if (projector !== this.projector) return;
    this.settled = this.at;
    if (this.at === this.last) this.playing = false;
    this.rest();
    this.changed();
  }

  /** Plays on after a rest, and after a race's call has been heard. */
  private rest(): void {
    clearTimeout(this.timer);
    if (!this.playing) return;
    const { race, info } = this.projector.table;
    const call = Math.max(0, (race?.opensAt ?? 0) - performance.now());
    this.timer = setTimeout(() => void this.step(), call + REST_MS * info.pace);
  }
}
