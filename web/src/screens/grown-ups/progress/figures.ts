/** How a report's numbers are written. */

import type { Glance, Level, Report, Results, Tally } from "../../../client/messages.gen";
import { KINDS, LEVELS, ROLES } from "../../../client/numbers.gen";
import { language } from "../../../ui/language";

export type Role = (typeof ROLES)[number];

export type Kind = (typeof KINDS)[number];

/** The kind of rounds that the most of these children have. */
export function commonestKind(glances: Glance[]): Kind {
  const weight = (kind: Kind) => glances.filter(({ recent }) => recent[kind].total.rounds).length;
  return KINDS.reduce((best, kind) => (weight(kind) >= weight(best) ? kind : best));
}

export const sum = (tallies: Tally[]): Tally => ({
  right: tallies.reduce((all, { right }) => all + right, 0),
  rounds: tallies.reduce((all, { rounds }) => all + rounds, 0),
});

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
