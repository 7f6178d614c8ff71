import { useLayoutEffect, useRef } from "preact/hooks";
import type {
  Control,
  FromDevice,
  Result,
  SeatView,
  Signal,
  TableInfo,
  TeamView,
  ViewMessage,
} from "../../client/messages.gen";
import { gatherChanges } from "../../ui/drawing";
import { Watched } from "../../ui/store";
import { Act, type Actor } from "./act";

/** A race, with its times as `performance.now()` times on this device. */
export interface Race {
  opensAt: number;
  /** Perform the call from `opensAt - callMs` to `opensAt`. 0 when a person has already performed it. */
  callMs: number;
  /** By seat: its hand counts from `opensAt + delay`. */
  delays: number[];
  /** Seats that have buzzed and are picking a tile. */
  buzzes: { seat: number; until: number }[];
  closesAt: number | null;
}

/** A view message, with its race on this device's clock. */
export type Snapshot = Omit<ViewMessage, "race"> & { race: Race | null };

/**
 * A table as its board sees it. Messages queue up, and each one's events are acted out in order before
 * its position is shown, so nothing that a child taps can skip or break a move.
 */
export class Table<View = unknown, Event = unknown, Options = Record<string, unknown>> extends Watched {
  info: TableInfo;
  /** The position on screen. */
  view: View;
  /** The newest message, which may be ahead of the screen. */
  latest: Snapshot;
  /** Events are being acted out. */
  acting = false;
  /** Counts the positions shown without acting, as after a reconnection: drop anything half done. */
  resets = 0;
  private shown: Snapshot;
  private queue: Snapshot[] = [];
  /** The seats (or "*") whose answer to the current prompt is on its way. */
  private answered = new Set<string>();
  private actor: Actor<View, Event> | null = null;
  private hearers = new Set<(signal: Signal) => void>();

  constructor(
    info: TableInfo,
    first: Snapshot,
    private readonly post: (message: FromDevice) => boolean,
  ) {
    super();
    this.info = info;
    this.shown = this.latest = first;
    this.view = first.view as View;
  }

  get options(): Options {
    return this.info.options as Options;
  }

  /** Until the game is over, a team goes by the name of its child who is up. */
  get seats(): SeatView[] {
    const { teams, result, latest } = this;
    if (!teams.length || result) return latest.seats;
    return latest.seats.map((seat, number) => {
      const { members = [], up = null } = teams[number] ?? {};
      return { ...seat, name: members[up ?? -1]?.name ?? "" };
    });
  }

  /** By seat, in circle time. */
  get teams(): TeamView[] {
    return this.shown.teams ?? [];
  }

  /** The seats that this device holds. */
  get you(): number[] {
    return this.latest.you;
  }

  get prompt(): number {
    return this.shown.prompt;
  }

  /** Whose turn it is on screen. While a move is acted out, still the seat that made it. */
  get asked(): number[] {
    return this.shown.asked;
  }

  /** The moves that this device may send now. None while acting, and none for a seat that has answered. */
  get legal(): string[] {
    if (this.acting) return [];
    if (!this.answered.size) return this.shown.legal;
    return this.shown.legal.filter((move) => !this.answered.has(mover(move)));
  }

  /** By seat, or under "host": views with secrets. Show them only while the player holds to peek. */
  get private(): Record<string, View> {
    return this.shown.private as Record<string, View>;
  }

  get race(): Race | null {
    return this.shown.race;
  }

  /** Set once the last move has been acted out. */
  get result(): Result | null {
    return this.shown.result;
  }

  get paused(): boolean {
    return this.latest.stage === "paused";
  }

  /** Sends a legal move, and says whether it went. A hand before its seat's opening is ignored. */
  send(move: string, touchedAt = performance.now()): boolean {
    const ms = this.race && touchedAt - this.race.opensAt;
    if (!this.legal.includes(move)) return false;
    if (ms !== null && ms < (this.race?.delays[Number(mover(move))] ?? 0)) return false;
    if (!this.post({ type: "move", prompt: this.prompt, move, ms })) return false;
    this.answered.add(mover(move));
    this.changed();
    return true;
  }

  /** Tells the other devices. This one does not hear its own signals. */
  signal(signal: Omit<Signal, "type">): void {
    this.post({ type: "signal", ...signal });
  }

  control(action: Control["action"], more: Omit<Control, "type" | "action"> = {}): void {
    this.post({ type: "control", action, ...more });
  }

  setActor(actor: Actor<View, Event>): () => void {
    this.actor = actor;
    return () => {
      this.actor = null;
    };
  }

  onSignal(hearer: (signal: Signal) => void): () => void {
    this.hearers.add(hearer);
    return () => this.hearers.delete(hearer);
  }

  // What follows is for whatever feeds the table.

  hear(signal: Signal): void {
    for (const hearer of this.hearers) hearer(signal);
  }

  /** The server refused something, so any answer may be tried again. */
  refused(): void {
    this.answered.clear();
    this.changed();
  }

  receive(snapshot: Snapshot): void {
    gatherChanges();
    if (snapshot.table) this.info = snapshot.table;
    this.latest = snapshot;
    this.queue.push(snapshot);
    if (this.acting) this.changed();
    else void this.catchUp();
  }

  private async catchUp(): Promise<void> {
    this.acting = true;
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      if (next.events.length && this.actor) await this.actOut(next);
      if (next.table) this.resets += 1;
      if (next.table || next.prompt !== this.shown.prompt || next.stage !== this.shown.stage) {
        this.answered.clear();
      }
      this.shown = next;
      this.view = next.view as View;
    }
    this.acting = false;
    this.changed();
  }

  /** A pause stops this clock, so that nothing is acted out behind the pause screen. */
  private sleep(ms: number): Promise<void> {
    return new Promise((done) => {
      let [left, since] = [ms, 0];
      let timer: ReturnType<typeof setTimeout> | undefined;
      const follow = () => {
        if (this.paused && timer !== undefined) {
          clearTimeout(timer);
          timer = undefined;
          left -= performance.now() - since;
        } else if (!this.paused && timer === undefined) {
          since = performance.now();
          timer = setTimeout(() => {
            stop();
            done();
          }, left);
        }
      };
      const stop = this.watch(follow);
      follow();
    });
  }

  private async actOut(snapshot: Snapshot): Promise<void> {
    const show = (change: (view: View) => View) => {
      this.view = change(this.view);
      this.changed();
    };
    // A screen that has fallen behind hurries. One that nobody sees goes straight to the position.
    const pace = () =>
      this.info.pace / Math.max(1, this.queue.filter(({ events }) => events.length).length - 1);
    const act = new Act(snapshot.view as View, show, pace, (ms) => this.sleep(ms));
    this.changed();
    if (this.paused) await this.sleep(0);
    for (const event of snapshot.events) {
      if (document.hidden) return;
      try {
        await this.actor?.(event as Event, act);
      } catch (error) {
        reportError(error);
      }
    }
  }
}

function mover(move: string): string {
  return move.slice(0, move.indexOf(" "));
}

/** Makes `actor` the one that acts out the table's events. The newest closure is always the one called. */
export function useActor<View, Event, Options>(
  table: Table<View, Event, Options>,
  actor: Actor<View, Event>,
): void {
  const newest = useRef(actor);
  newest.current = actor;
  useLayoutEffect(() => table.setActor((event, act) => newest.current(event, act)), [table]);
}
