/** How a report's numbers are written. */

import type { Level, Report, Results, Tally } from "../../../client/messages.gen";
import { LEVELS, ROLES } from "../../../client/numbers.gen";
import { language } from "../../../ui/language";

export type Role = (typeof ROLES)[number];

const answered = ({ roles }: Results) => ROLES.reduce((sum, role) => sum + roles[role].total.rounds, 0);

/** The level that a report opens at: the hardest with enough rounds to tell, or else the most played. */
export function tellingLevel({ levels, enough }: Pick<Report, "levels" | "enough">): Level {
  const weight = (level: Level) => Math.min(enough, answered(levels[level]));
  return LEVELS.reduce((best, level) => (weight(level) && weight(level) >= weight(best) ? level : best));
}

export const percent = ({ right, rounds }: Tally) =>
  (right / rounds).toLocaleString(language.value, { style: "percent" });

export const seconds = (ms: number) =>
  `${(ms / 1000).toLocaleString(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 })} s`;

export const day = (iso: string, style: Intl.DateTimeFormatOptions = { dateStyle: "long" }) =>
  new Date(`${iso}T12:00`).toLocaleDateString(language.value, style);
