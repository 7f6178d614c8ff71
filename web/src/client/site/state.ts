/** What the screens know of the site's host. */
import { Cell } from "../../ui/store";
import type { Stop } from "./messages";

export type Status =
  | { at: "starting" /** How much of Python has been fetched. */; share: number }
  | { at: "ready" }
  | { at: "stopped"; why: Stop; detail: string };

export const status = new Cell<Status>({ at: "starting", share: 0 });

/** The addresses that are waiting for Python to start. */
export const waiting = new Cell<string[]>([]);
