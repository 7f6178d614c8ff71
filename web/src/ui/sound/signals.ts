/** The page's own signals. All are in C major, so that they agree when they overlap. */
import { after, filtered, held, path, type Stage, strike, struck, tone, wobble } from "./synth";

const [C4, E4, G4, C5, E5, G5, C6, E6, G6] = [262, 330, 392, 523.5, 659.5, 784, 1047, 1319, 1568];

/** A glockenspiel's bar. */
function chime(stage: Stage, hz: number, gain: number, ring: number): void {
  strike(
    stage,
    [
      [hz, gain, ring],
      [hz * 2.76, gain * 0.16, ring * 0.35],
      [hz * 5.4, gain * 0.04, ring * 0.15],
    ],
    0.003,
  );
}

/** A horn brightens as it is blown, and scoops up to its note. */
function horn(stage: Stage, hz: number, gain: number, length: number): void {
  const bell = filtered(stage, "lowpass", path(0, hz * 1.5, 0.045, hz * 6, length, hz * 3.5));
  const level = held(gain, length, 0.02, length * 0.35);
  const lips = tone(bell, path(0, hz * 0.97, 0.035, hz), level, "sawtooth");
  wobble(stage, lips.detune, 5.5, path(0, 0, length, 22 * length));
}

export function pop(stage: Stage): void {
  tone(stage, path(0, 420, 0.04, 950), struck(1, 0.1, 0.003));
}

export function ding(stage: Stage): void {
  chime(stage, C6, 0.6, 0.3);
  chime(after(stage, 0.07), G6, 1, 0.8);
}

export function turn(stage: Stage): void {
  chime(stage, G5, 0.8, 0.6);
  chime(after(stage, 0.16), C6, 0.8, 0.8);
}

/** A soft, falling "uh-oh". */
export function wrong(stage: Stage): void {
  tone(stage, G4, held(1, 0.15, 0.02, 0.06), "triangle");
  tone(after(stage, 0.18), path(0, E4, 0.3, E4 * 0.95), held(1, 0.3, 0.025, 0.2), "triangle");
}

/** A toy's buzzer: it means "me first", so it rises and does not scold. */
export function buzz(stage: Stage): void {
  const box = filtered(stage, "lowpass", 2400);
  for (const hz of [G4, C5]) {
    const reed = tone(box, path(0, hz * 0.85, 0.05, hz), held(0.5, 0.26, 0.008, 0.06), "square");
    wobble(stage, reed.detune, 38, path(0, 50, 0.26, 50));
  }
}

export function fanfare(stage: Stage): void {
  for (const [time, hz] of path(0, G4, 0.14, C5, 0.28, E5, 0.72, E5)) horn(after(stage, time), hz, 0.8, 0.13);
  horn(after(stage, 0.42), G5, 0.7, 0.27);
  horn(after(stage, 0.42), C5, 0.4, 0.27);
  const chord = after(stage, 0.87);
  horn(chord, G5, 0.7, 1.1);
  for (const hz of [C4, G4, C5, E5]) horn(chord, hz, 0.33, 1.1);
  for (const [time, hz] of path(0.05, C6, 0.17, E6, 0.29, G6, 0.41, C6 * 2))
    chime(after(chord, time), hz, 0.3, 0.8);
}
