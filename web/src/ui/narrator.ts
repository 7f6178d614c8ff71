/** One channel for what is told: a caption, spoken where the device can. At most one line waits its turn. */

import { language } from "./language";
import { hush, say } from "./sound";
import { Cell } from "./store";

const GLANCE_MS = 600;
const PER_LETTER_MS = 45;
/** No line keeps the next one waiting for longer, however long it is or whatever its voice does. */
const LONGEST_MS = 2000;

/** The line on screen, which screen readers announce. Setting it shows a line at once, unspoken. */
export const caption = new Cell("");

let pace = 0;
let silent = false;
/** The timers of the line that still has the floor. */
let floor: ReturnType<typeof setTimeout>[] | null = null;
let waiting: { text: string; done(): void } | null = null;

/**
 * Shows and speaks `text` as soon as the line before has had its time. A newer line takes the place of one
 * that still waits. Resolves when the speech is over or the line is dropped.
 */
export function narrate(text: string): Promise<void> {
  if (!floor) return tell(text);
  waiting?.done();
  return new Promise((done) => {
    waiting = { text, done };
  });
}

function tell(text: string): Promise<void> {
  caption.value = text;
  if (silent) return Promise.resolve();
  const spoken = say(text, language.value);
  if (pace === 0) return spoken;
  const giveWay = () => {
    if (floor !== mine) return;
    const next = waiting;
    waiting = null;
    moveOn();
    if (next) void tell(next.text).then(next.done);
  };
  const mine = [
    setTimeout(() => void spoken.then(giveWay), (GLANCE_MS + PER_LETTER_MS * text.length) * pace),
    setTimeout(giveWay, LONGEST_MS * pace),
  ];
  floor = mine;
  return spoken;
}

/** What was to be told is out of date: drops the waiting line, and lets the next one start at once. */
export function moveOn(): void {
  for (const timer of floor ?? []) clearTimeout(timer);
  waiting?.done();
  floor = waiting = null;
}
caption.watch(moveOn);

/** Scales the time that a line is given. At 0, as away from a table, each line cuts in at once. */
export function setNarratorPace(value: number): void {
  pace = value;
  moveOn();
}

/** While silenced, lines only change the caption. */
export function silenceNarrator(on: boolean): void {
  silent = on;
  if (!on) return;
  if (waiting) caption.value = waiting.text;
  moveOn();
  hush();
}

/** Says the caption again, and then `advice`, leaving the caption as it is. */
export function remind(advice: string): void {
  if (!silent) void say(`${caption.value} ${advice}`.trim(), language.value);
}
