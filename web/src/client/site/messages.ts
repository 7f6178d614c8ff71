/** What the site's page and its worker send each other. */

/** Why Python is not running. */
export type Stop =
  | "taken" // another tab has taken over
  | "full" // the browser's store
  | "forbidden" // the browser allows no store
  | "download" // a file could not be fetched
  | "unfit" // the browser cannot run it
  | "database" // Python cannot use what is stored
  | "behind" // another tab has written since this one read
  | "crashed";

/** Set by tests and benchmarks, as `create_app`'s arguments are. */
export interface Trial {
  seed?: number;
  pace?: number;
  patience?: number;
}

export interface Asked {
  type: "request";
  id: number;
  method: string;
  path: string;
  headers: [string, string][];
  body: Blob;
}

export type ToWorker =
  | { type: "start"; trial: Trial }
  | Asked
  | { type: "open"; id: number; code: string }
  | { type: "text"; id: number; text: string }
  | { type: "close"; id: number };

export type FromWorker =
  | { type: "loading"; share: number }
  /** The worker holds the Web Lock `lock` for as long as it lives. */
  | { type: "alive"; lock: string }
  | { type: "ready" }
  | { type: "stopped"; why: Stop; detail: string }
  | { type: "answer"; id: number; status: number; headers: [string, string][]; body: ArrayBuffer[] }
  | { type: "text"; id: number; text: string }
  | { type: "closed"; id: number; code: number };

export class Stopped extends Error {
  constructor(
    readonly why: Stop,
    cause?: unknown,
  ) {
    super(cause instanceof Error ? cause.message : String(cause ?? ""));
  }
}
