/** What `server/progress/figures.py` answers, and how its numbers are written. */

import type { Animal } from "../../../client/messages.gen";
import { language } from "../../../ui/language";

export const ROLES = ["searcher", "tapper", "practice"] as const;
export type Role = (typeof ROLES)[number];

export interface Child {
  id: string;
  name: string;
  animal: Animal;
  listed: boolean;
}

export interface Tally {
  right: number;
  rounds: number;
}

export interface Figures {
  total: Tally;
  counts: Record<string, Tally>;
  repeats: number;
  repeat_rounds: number;
  median_ms: number | null;
  timed_rounds: number;
}

export interface Report {
  child: Child;
  first: string | null;
  last: string | null;
  roles: Record<Role, Figures>;
  mix_ups: { asked: number; given: number; times: number; rounds: number }[];
  weeks: { monday: string; roles: Record<Role, Figures> }[];
  /** No share is shown for fewer rounds. */
  enough: number;
}

export interface Glance {
  child: Child;
  rounds: number;
  shaky: number[];
}

export const percent = ({ right, rounds }: Tally) =>
  (right / rounds).toLocaleString(language.value, { style: "percent" });

export const seconds = (ms: number) =>
  `${(ms / 1000).toLocaleString(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 })} s`;

export const day = (iso: string, style: Intl.DateTimeFormatOptions = { dateStyle: "long" }) =>
  new Date(`${iso}T12:00`).toLocaleDateString(language.value, style);
