/** The sounds of things: wood, metal, springs, milk and grain. */
import {
  after,
  amplified,
  filtered,
  held,
  noise,
  path,
  resonant,
  type Stage,
  strike,
  struck,
  tone,
  wobble,
} from "./synth";

/** The instant of contact, before anything rings. */
function contact(stage: Stage, hz: number, gain: number, ring: number): void {
  noise(filtered(stage, "bandpass", hz, 1), struck(gain, ring, 0.0006));
}

/** A bubble's note rises as it nears the surface. */
function bubble(stage: Stage, hz: number, gain: number, ring: number): void {
  tone(stage, path(0, hz, ring, hz * 2.2), struck(gain, ring, 0.003));
}

/** A spoon on hollow wood: uneven modes, the high ones dying first, all gone before the fastest next beat. */
export function knock(stage: Stage): void {
  strike(stage, [
    [236, 0.25, 0.13],
    [547, 0.7, 0.17],
    [871, 0.8, 0.13],
    [1339, 0.55, 0.085],
    [1987, 0.35, 0.05],
    [2950, 0.2, 0.03],
  ]);
  contact(stage, 2200, 0.8, 0.025);
  // Wood has many more modes than these, too close together to tell apart.
  noise(filtered(stage, "bandpass", 950, 1.5), struck(1.6, 0.11));
}

/** One smooth, scraping turn round the pot. It has no attack, so that nobody counts it as a knock. */
export function stir(stage: Stage): void {
  const pot = resonant(filtered(stage, "lowpass", 4000), [
    [path(0, 420, 0.2, 820, 0.46, 460), 5, 1],
    [path(0, 1100, 0.24, 2000, 0.46, 1200), 6, 0.7],
    [2950, 9, 0.2],
  ]);
  const scrape = amplified(pot, 1);
  wobble(stage, (scrape.out as GainNode).gain, path(0, 26, 0.23, 44, 0.46, 28), path(0, 0.4, 0.46, 0.4));
  noise(scrape, path(0, 0, 0.06, 0.3, 0.17, 1, 0.3, 0.9, 0.46, 0));
}

/** Folded sheet metal, with close pairs of modes that beat. The clapper hits one side, then the other. */
export function cowbell(stage: Stage): void {
  path(0, 1, 0.17, 0.7, 0.4, 0.9, 0.57, 0.5).forEach(([time, force], index) => {
    const hit = amplified(after(stage, time), force);
    const side = index % 2 ? 0.6 : 1;
    strike(hit, [
      [562, 0.8 * side, 0.75],
      [571, 0.25, 0.6],
      [845, 0.5 / side, 0.6],
      [1327, 0.5 * side, 0.45],
      [1543, 0.3 / side, 0.4],
      [2213, 0.35, 0.28],
      [2871, 0.25 * side, 0.2],
      [3719, 0.18, 0.14],
      [4937, 0.1, 0.09],
    ]);
    contact(hit, 3200, 0.7, 0.03);
  });
}

/** A jaw harp of a spring: the pitch leaps and quivers while a resonance sweeps from "o" to "ing". */
export function boing(stage: Stage): void {
  const mouth = resonant(stage, [
    [path(0, 380, 0.08, 620, 0.3, 420), 3, 1],
    [path(0, 700, 0.08, 1000, 0.3, 2200, 0.75, 2400), 6, 1.3],
  ]);
  const level = path(0, 0, 0.006, 1, 0.15, 0.8, 0.35, 0.42, 0.55, 0.15, 0.75, 0);
  const spring = tone(mouth, path(0, 105, 0.07, 190, 0.3, 235, 0.75, 255), level, "sawtooth");
  wobble(stage, spring.detune, path(0, 17, 0.75, 11), path(0, 150, 0.1, 380, 0.75, 70));
}

/** A plop, a little spray, and drops falling back. */
export function splash(stage: Stage): void {
  bubble(stage, 290, 1, 0.2);
  const spray = filtered(stage, "bandpass", path(0, 1200, 0.1, 3200, 0.4, 2200), 1.6);
  noise(spray, path(0, 0, 0.035, 0.9, 0.12, 0.5, 0.25, 0.15, 0.45, 0));
  for (const [time, hz] of path(0.08, 620, 0.15, 1050, 0.2, 780, 0.29, 1400, 0.37, 1150)) {
    bubble(after(stage, time), hz, 0.5 - time, 0.1);
  }
}

/** The ladle let go: a snap, then a blade that flutters like a ruler on a desk. */
export function twang(stage: Stage): void {
  const flutter = amplified(filtered(stage, "lowpass", path(0, 3800, 0.15, 1600, 0.5, 600), 6), 1);
  wobble(stage, (flutter.out as GainNode).gain, path(0, 30, 0.6, 21), path(0, 0.7, 0.6, 0.7));
  const level = path(0, 0, 0.004, 0.6, 0.15, 0.42, 0.35, 0.16, 0.6, 0);
  tone(flutter, path(0, 250, 0.04, 200, 0.6, 185), level, "sawtooth");
  contact(stage, 1800, 1, 0.03);
}

/** A beak on hard ground, twice. */
export function peck(stage: Stage): void {
  for (const [time, hz] of path(0, 1450, 0.085, 1650)) {
    strike(after(stage, time), [
      [hz, 1, 0.06],
      [hz * 1.73, 0.5, 0.035],
      [hz * 0.43, 0.5, 0.05],
    ]);
    contact(after(stage, time), 3500, 0.7, 0.015);
  }
}

export function hop(stage: Stage): void {
  tone(stage, path(0, 310, 0.11, 720), held(1, 0.12, 0.008, 0.07), "triangle");
  noise(filtered(stage, "bandpass", 1800), struck(0.25, 0.09, 0.01));
}

/** A grain that bounces to rest, each bounce sooner and softer. */
export function land(stage: Stage): void {
  for (const [time, force] of path(0, 1, 0.11, 0.55, 0.18, 0.3, 0.225, 0.15)) {
    const bounce = amplified(after(stage, time), force);
    tone(bounce, path(0, 520, 0.06, 330), struck(1, 0.12, 0.002));
    strike(bounce, [[1180, 0.4, 0.05]]);
    contact(bounce, 2600, 0.6, 0.03);
  }
}

/** A slide whistle going down, and a rustle in the grass. */
export function miss(stage: Stage): void {
  const whistle = tone(stage, path(0, 1050, 0.12, 900, 0.42, 380), held(0.5, 0.44, 0.03, 0.12), "triangle");
  wobble(stage, whistle.detune, 9, path(0, 10, 0.44, 45));
  noise(filtered(after(stage, 0.38), "bandpass", 1500), struck(0.7, 0.22, 0.02));
}

/** A plate or a card pushed across a table. */
export function slide(stage: Stage): void {
  const table = filtered(stage, "lowpass", 4500);
  noise(filtered(table, "bandpass", path(0, 700, 0.2, 1900, 0.34, 1500), 1.6), held(1, 0.34, 0.12, 0.16));
}
