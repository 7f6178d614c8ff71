import type { Ping } from "../../client/messages.gen";

const SAMPLES = 12;

/** Estimates the server's clock from its pings, trusting the quickest round trip most. */
export class ServerClock {
  /** This device's clock less the server's, as the last ping arrived. */
  private lastGap: number | null = null;
  private samples: { offset: number; rtt: number }[] = [];

  hear(ping: Ping, arrived: number): void {
    if (ping.rtt !== null && this.lastGap !== null) {
      this.samples.push({ offset: this.lastGap - ping.rtt / 2, rtt: ping.rtt });
      this.samples = this.samples.slice(-SAMPLES);
    }
    this.lastGap = arrived - ping.now;
  }

  /** What to add to a time on the server's clock. `gap` is the same, late by one message's journey. */
  offset(gap: number): number {
    const best = [...this.samples].sort((a, b) => a.rtt - b.rtt)[0];
    // A device's clock stops while it sleeps, which leaves the estimate far out.
    return best && gap - best.offset > -50 && gap - best.offset < 2000 ? best.offset : gap;
  }
}
