import type { FromDevice, ViewMessage } from "../../client/messages.gen";
import { type Race, type Snapshot, Table } from "./table";

/** Feeds a `Table` from a list of views in place of a socket, so that any board can show them. */
export class Projector<View = unknown, Event = unknown> {
  readonly table: Table<View, Event>;
  /** The index of the view that was fed last. */
  at = 0;
  private opening = { prompt: -1, at: 0 };

  /** `post` gets whatever the board sends, and says whether it went. */
  constructor(
    private readonly views: ViewMessage[],
    post: (message: FromDevice) => boolean = () => false,
  ) {
    const [first] = views;
    if (!first?.table) throw new Error("the first view must describe the table");
    this.table = new Table(first.table, this.snapshot(first), post);
  }

  /** Acts out the next view, if there is one. */
  async step(): Promise<void> {
    const next = this.views[this.at + 1];
    if (!next) return;
    this.at += 1;
    await this.show(next);
  }

  /** Goes straight to a view, with no acting. */
  async seek(index: number): Promise<void> {
    const view = this.views[index];
    if (!view) return;
    this.at = index;
    // A race that is jumped to is open at once: its call is not performed again.
    this.opening = { prompt: view.prompt, at: performance.now() };
    await this.show({ ...view, events: [], opens_in: 0, table: this.table.info });
  }

  /** Acts out any view, and resolves once the board is at rest. */
  show(view: ViewMessage): Promise<void> {
    return new Promise((done) => {
      const stop = this.table.watch(() => {
        if (this.table.acting) return;
        stop();
        done();
      });
      this.table.receive(this.snapshot(view));
    });
  }

  private snapshot(view: ViewMessage): Snapshot {
    return { ...view, race: this.race(view) };
  }

  private race({ race, prompt, opens_in }: ViewMessage): Race | null {
    if (!race) return null;
    if (opens_in || prompt !== this.opening.prompt) {
      this.opening = { prompt, at: performance.now() + (opens_in ?? 0) };
    }
    return {
      opensAt: this.opening.at,
      callMs: race.call_ms,
      delays: race.delays,
      buzzes: [],
      closesAt: null,
    };
  }
}
