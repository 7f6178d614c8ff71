import { openSocket, type Socket } from "../../client/host";
import type { FromDevice, FromServer, ViewMessage } from "../../client/messages.gen";
import { TURNED_AWAY } from "../../client/numbers.gen";
import { Watched } from "../../ui/store";
import { ServerClock } from "./clock";
import { type Race, Table } from "./table";

/** The server pings far more often than this, so a longer silence is a dead link. */
const SILENCE_MS = 12_000;
/** By now a ping should have come. */
const OVERDUE_MS = 4000;
const WAKERS = ["online", "pageshow", "focus"];

/** One device's socket to one table. It comes back by itself, and never resends a move. */
export class Connection extends Watched {
  /** Set by the first view. */
  table: Table | null = null;
  status: "connecting" | "online" | "offline" | "turned-away" = "connecting";
  /** The code of the server's last refusal, until play goes on. */
  problem: string | null = null;
  private socket: Socket | null = null;
  private clock = new ServerClock();
  private opening = { server: Number.NaN, offset: 0 };
  private heardAt = 0;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly code: string,
    readonly token: string,
  ) {
    super();
    for (const name of WAKERS) addEventListener(name, this.wake);
    document.addEventListener("visibilitychange", this.wake);
    this.open();
  }

  close(): void {
    for (const name of WAKERS) removeEventListener(name, this.wake);
    document.removeEventListener("visibilitychange", this.wake);
    this.drop();
  }

  private wake = (): void => {
    if (document.hidden || this.status === "turned-away") return;
    // After a sleep, a dead socket can still look open. Timers stood still then, but the date did not.
    if (this.status === "offline" || Date.now() - this.heardAt > OVERDUE_MS) this.open();
  };

  private open(): void {
    this.drop();
    this.clock = new ServerClock();
    this.socket = openSocket(this.code, {
      opened: () => this.socket?.send(JSON.stringify({ type: "hello", token: this.token, screen: true })),
      received: (text) => this.receive(JSON.parse(text)),
      closed: (code) => this.lost(code),
    });
    this.expectNews();
  }

  private drop(): void {
    clearTimeout(this.timer);
    this.socket?.close();
    this.socket = null;
  }

  private expectNews(): void {
    this.heardAt = Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lost(), SILENCE_MS);
  }

  private lost(code?: number): void {
    this.drop();
    this.status = code === TURNED_AWAY ? "turned-away" : "offline";
    if (this.status === "offline") {
      const backOff = Math.min(3000, 200 * 2 ** this.failures++);
      this.timer = setTimeout(() => this.open(), backOff * (0.5 + Math.random() / 2));
    }
    this.changed();
  }

  private post = (message: FromDevice): boolean => {
    return this.status === "online" && !!this.socket?.send(JSON.stringify(message));
  };

  private receive(message: FromServer): void {
    const arrived = performance.now();
    this.expectNews();
    if (message.type === "ping") {
      this.socket?.send(JSON.stringify({ type: "pong", id: message.id }));
      this.clock.hear(message, arrived);
    } else if (message.type === "signal") {
      this.table?.hear(message);
    } else if (message.type === "error") {
      this.problem = message.code;
      this.table?.refused();
      this.changed();
    } else {
      const snapshot = { ...message, race: this.localRace(message, arrived) };
      if (this.table) this.table.receive(snapshot);
      else if (message.table) this.table = new Table(message.table, snapshot, this.post);
      if (message.events.length || this.status !== "online") this.problem = null;
      this.status = "online";
      this.failures = 0;
      this.changed();
    }
  }

  private localRace({ race, opens_in }: ViewMessage, arrived: number): Race | null {
    if (!race) return null;
    // One opening keeps one local time, so that later views do not shift a call that is being played.
    if (race.opens_at !== this.opening.server) {
      const gap = arrived + (opens_in ?? 0) - race.opens_at;
      this.opening = { server: race.opens_at, offset: this.clock.offset(gap) };
    }
    const { offset } = this.opening;
    return {
      opensAt: race.opens_at + offset,
      callMs: race.call_ms,
      delays: race.delays,
      buzzes: race.buzzes.map(({ seat, until }) => ({ seat, until: until + offset })),
      closesAt: race.closes_at === null ? null : race.closes_at + offset,
    };
  }
}
