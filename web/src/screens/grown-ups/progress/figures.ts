/** How a report's numbers are written. */

import type { Tally } from "../../../client/messages.gen";
import type { ROLES } from "../../../client/numbers.gen";
import { language } from "../../../ui/language";

export type Role = (typeof ROLES)[number];

export const percent = ({ right, rounds }: Tally) =>
  (right / rounds).toLocaleString(language.value, { style: "percent" });

export const seconds = (ms: number) =>
  `${(ms / 1000).toLocaleString(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 })} s`;

export const day = (iso: string, style: Intl.DateTimeFormatOptions = { dateStyle: "long" }) =>
  new Date(`${iso}T12:00`).toLocaleDateString(language.value, style);
