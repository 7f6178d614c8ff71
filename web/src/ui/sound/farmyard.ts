/** The sounds of what lives on a child's farm. */
import { after, call, filtered, held, noise, path, type Stage, struck, tone, wobble } from "./synth";

type Points = ReturnType<typeof path>;

/** One cry, as long as its pitch. `open` and `front` are the mouth's two lowest resonances. */
function cry(stage: Stage, pitch: Points, open: Points | number, front: Points | number, rasp: number): void {
  const length = pitch.at(-1)?.[0] ?? 0;
  call(stage, {
    pitch,
    level: held(1, length, 0.02, length * 0.35),
    formants: [
      [open, 4, 1],
      [front, 5, 0.9],
      [2700, 6, 0.35],
    ],
    tilt: 0.9,
    jitter: 20 + 80 * rasp,
    rasp,
    breath: 0.1 + 0.3 * rasp,
  });
}

/** The same stage, with a level that shakes `hz` times a second. */
function shaken(stage: Stage, hz: number, depth: number, length: number): Stage {
  const out = new GainNode(stage.out.context, { gain: 1 - depth });
  out.connect(stage.out);
  wobble(stage, out.gain, hz, path(0, depth, length, depth));
  return { out, start: stage.start };
}

export function oink(stage: Stage): void {
  for (const time of [0, 0.3]) {
    const pitch = path(0, 110, 0.1, 190, 0.2, 130);
    cry(after(stage, time), pitch, path(0, 480, 0.2, 380), path(0, 850, 0.2, 2000), 0.8);
  }
}

export function baa(stage: Stage): void {
  cry(shaken(stage, 10, 0.4, 0.8), path(0, 250, 0.1, 320, 0.8, 270), path(0, 350, 0.08, 780), 1750, 0.3);
}

export function neigh(stage: Stage): void {
  const pitch = path(0, 600, 0.14, 1050, 0.5, 720, 0.95, 330);
  cry(shaken(stage, 12, 0.42, 0.95), pitch, 850, path(0, 2200, 0.95, 1500), 0.35);
}

export function woof(stage: Stage): void {
  for (const time of [0, 0.28]) {
    const open = path(0, 380, 0.05, 750, 0.16, 380);
    cry(
      after(stage, time),
      path(0, 220, 0.04, 380, 0.16, 190),
      open,
      path(0, 800, 0.05, 1300, 0.16, 800),
      0.6,
    );
  }
}

export function meow(stage: Stage): void {
  const pitch = path(0, 520, 0.2, 760, 0.45, 700, 0.7, 480);
  cry(stage, pitch, path(0, 450, 0.3, 1100, 0.7, 550), path(0, 2500, 0.3, 1800, 0.7, 950), 0.05);
}

export function quack(stage: Stage): void {
  for (const time of [0, 0.26])
    cry(
      after(stage, time),
      path(0, 270, 0.18, 200),
      path(0, 600, 0.05, 1100),
      path(0, 1200, 0.06, 1800),
      0.35,
    );
}

export function croak(stage: Stage): void {
  cry(shaken(stage, 34, 0.5, 0.2), path(0, 150, 0.2, 190), 520, 1500, 0.5);
  cry(shaken(after(stage, 0.25), 40, 0.5, 0.14), path(0, 200, 0.14, 260), 560, 1900, 0.5);
}

export function growl(stage: Stage): void {
  cry(
    shaken(stage, 26, 0.3, 0.8),
    path(0, 75, 0.3, 110, 0.8, 65),
    path(0, 350, 0.3, 620, 0.8, 380),
    950,
    0.8,
  );
}

export function hoot(stage: Stage): void {
  tone(stage, path(0, 400, 0.06, 450, 0.22, 410), held(1, 0.22, 0.04, 0.1), "triangle");
  tone(after(stage, 0.34), path(0, 410, 0.1, 450, 0.55, 370), held(1, 0.55, 0.06, 0.3), "triangle");
}

export function tweet(stage: Stage): void {
  for (const time of [0, 0.16, 0.32])
    tone(after(stage, time), path(0, 2500, 0.04, 3700, 0.1, 2900), held(1, 0.1, 0.012, 0.04));
}

export function hum(stage: Stage): void {
  const pitch = path(0, 190, 0.25, 240, 0.5, 205, 0.8, 250);
  tone(filtered(shaken(stage, 22, 0.15, 0.8), "lowpass", 2400), pitch, held(1, 0.8, 0.15, 0.3), "sawtooth");
}

export function chug(stage: Stage): void {
  for (let stroke = 0; stroke < 8; stroke++) {
    const beat = filtered(after(stage, stroke * 0.1), "lowpass", 1500);
    tone(beat, 95 + 4 * stroke, held(0.7, 0.08, 0.008, 0.04), "sawtooth");
    noise(beat, struck(0.5, 0.12, 0.006));
  }
}
