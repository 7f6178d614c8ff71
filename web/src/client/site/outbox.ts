import type { Change } from "./store";

/** Saving comes before telling: what is queued here runs once all that was written before it is stored. */
export class Outbox {
  private queued: (() => void)[] = [];
  private busy = false;

  /** After `failed` has been called, nothing more is saved or run. */
  constructor(
    private readonly takeChange: () => Change | null,
    private readonly save: (change: Change) => Promise<void>,
    private readonly failed: (error: unknown) => void,
  ) {}

  afterSaving(action: () => void = () => {}): void {
    this.queued.push(action);
    if (this.busy) return;
    this.busy = true;
    // Python has returned by then, so the database is between two commits.
    queueMicrotask(() => this.drain().catch(this.failed));
  }

  private async drain(): Promise<void> {
    while (this.queued.length) {
      const [actions, change] = [this.queued.splice(0), this.takeChange()];
      if (change) await this.save(change);
      for (const action of actions) action();
    }
    this.busy = false;
  }
}
