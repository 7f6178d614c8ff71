/** The animals' calls. */
import { after, call, filtered, held, noise, path, resonant, type Stage, tone, wobble } from "./synth";

/** Hums with closed lips, opens as the pitch climbs, then rounds to "oo" and sags into a growl. */
export function moo(stage: Stage): void {
  const lips = path(0, 380, 0.2, 480, 0.36, 2600, 0.75, 2600, 1.1, 1300, 1.4, 500);
  call(filtered(stage, "lowpass", lips), {
    pitch: path(0, 88, 0.12, 104, 0.26, 118, 0.38, 152, 0.55, 160, 0.9, 150, 1.12, 132, 1.28, 102, 1.4, 80),
    level: path(0, 0, 0.07, 0.4, 0.22, 0.55, 0.38, 1, 0.85, 0.95, 1.15, 0.7, 1.3, 0.35, 1.4, 0),
    formants: [
      [path(0, 220, 0.2, 250, 0.4, 450, 0.8, 440, 1.15, 340, 1.4, 260), 3.5, 1],
      [path(0, 640, 0.2, 680, 0.42, 880, 0.8, 830, 1.15, 700, 1.4, 620), 6, 1.1],
      [path(0, 1300, 0.45, 1520, 1.4, 1350), 8, 0.5],
      [2250, 9, 0.3],
    ],
    tilt: 0.95,
    jitter: 28,
    rasp: path(0, 0.25, 0.4, 0.08, 0.9, 0.12, 1.2, 0.4, 1.4, 0.6),
    breath: 0.12,
  });
}

function bok(stage: Stage, hz: number, gain: number): void {
  call(stage, {
    pitch: path(0, hz * 0.75, 0.018, hz * 1.15, 0.085, hz * 0.7),
    level: path(0, 0, 0.006, gain, 0.035, gain * 0.8, 0.085, 0),
    formants: [
      [path(0, 520, 0.025, 850, 0.085, 620), 4, 1],
      [path(0, 1150, 0.03, 1450, 0.085, 1250), 6, 0.9],
      [2700, 6, 0.4],
    ],
    tilt: 0.9,
    jitter: 70,
    rasp: 0.4,
    breath: 0.2,
  });
}

/** "Bok, bok, b-gawk": two low clucks, and one that breaks upwards. */
export function cluck(stage: Stage): void {
  bok(stage, 340, 0.9);
  bok(after(stage, 0.15), 360, 0.9);
  bok(after(stage, 0.31), 390, 0.7);
  call(after(stage, 0.39), {
    pitch: path(0, 440, 0.03, 700, 0.1, 740, 0.19, 660, 0.24, 500),
    level: path(0, 0, 0.015, 0.6, 0.14, 0.5, 0.24, 0),
    formants: [
      [900, 3, 0.8],
      [path(0, 1250, 0.06, 1500, 0.24, 1250), 5, 1],
      [2850, 5, 0.6],
    ],
    tilt: 0.9,
    jitter: 45,
    rasp: 0.3,
    breath: 0.15,
  });
}

/** Two harsh, arching calls, with their weight between 1 and 2 kHz. */
export function caw(stage: Stage): void {
  for (const [time, hz] of path(0, 430, 0.4, 400)) {
    const throat = filtered(after(stage, time), "highpass", 500);
    call(throat, {
      pitch: path(0, hz * 0.8, 0.05, hz * 1.05, 0.16, hz, 0.3, hz * 0.72),
      level: path(0, 0, 0.02, 0.8, 0.07, 1, 0.2, 0.8, 0.3, 0),
      formants: [
        [path(0, 1000, 0.06, 1300, 0.3, 1050), 4, 1],
        [path(0, 1900, 0.08, 1750, 0.3, 1550), 6, 0.9],
        [2700, 6, 0.3],
      ],
      tilt: 0.6,
      jitter: 55,
      rasp: 0.65,
      breath: 0.3,
    });
  }
}

/** Cock-a-doo-dle-doo: four short syllables, then a long one that droops. */
export function crow(stage: Stage): void {
  const syllable = (time: number, pitch: ReturnType<typeof path>, length: number, gain: number) =>
    call(after(stage, time), {
      pitch,
      level: held(gain, length, 0.02, length * 0.3),
      formants: [
        [800, 3, 0.5],
        [path(0, 1250, length * 0.3, 1600, length, 1200), 4, 1],
        [path(0, 2400, length * 0.3, 2750, length, 2300), 5, 0.8],
      ],
      tilt: 0.8,
      jitter: 30,
      rasp: path(0, 0.6, length * 0.3, 0.15, length * 0.7, 0.2, length, 0.6),
      breath: 0.15,
    });
  syllable(0, path(0, 430, 0.04, 560, 0.14, 540), 0.14, 0.8);
  syllable(0.18, path(0, 500, 0.03, 590, 0.1, 570), 0.1, 0.7);
  syllable(0.31, path(0, 560, 0.05, 730, 0.2, 710), 0.2, 0.95);
  syllable(0.51, path(0, 650, 0.11, 600), 0.11, 0.7);
  syllable(0.65, path(0, 590, 0.07, 770, 0.3, 785, 0.6, 730, 0.78, 620, 0.88, 440), 0.88, 1);
}

/** Three quick yaps, "wow-wow-wow", more cheeky than fierce. */
export function fox(stage: Stage): void {
  for (const [time, hz] of path(0, 800, 0.19, 880, 0.38, 740)) {
    call(after(stage, time), {
      pitch: path(0, hz * 0.7, 0.04, hz * 1.15, 0.08, hz, 0.15, hz * 0.6),
      level: path(0, 0, 0.015, 0.7, 0.05, 1, 0.1, 0.5, 0.15, 0),
      formants: [
        [path(0, 650, 0.05, 1150, 0.15, 600), 3, 1],
        [path(0, 1300, 0.05, 2100, 0.15, 1100), 4, 1],
        [3100, 4, 0.4],
      ],
      tilt: 1,
      jitter: 70,
      rasp: 0.25,
      breath: 0.8,
    });
  }
}

/** The mouse call with no voice: squeaks too quick and uneven to count, a "sh", and a falling "oo". */
export function shoo(stage: Stage): void {
  for (const [time, hz] of path(0, 2300, 0.075, 2800, 0.2, 2500, 0.265, 3000)) {
    const squeak = after(stage, time);
    const pitch = path(0, hz * 0.8, 0.035, hz * 1.15, 0.085, hz * 0.95);
    const source = tone(squeak, pitch, held(0.17, 0.085, 0.012, 0.03), "triangle");
    wobble(squeak, source.detune, 55, path(0, 60, 0.085, 60));
  }
  const word = after(stage, 0.42);
  const teeth = resonant(filtered(word, "lowpass", 6500), [
    [path(0, 2900, 0.22, 2500, 0.4, 1500), 3, 1],
    [path(0, 4500, 0.4, 3400), 3, 0.5],
  ]);
  noise(teeth, path(0, 0, 0.12, 0.7, 0.25, 0.75, 0.4, 0));
  call(after(word, 0.27), {
    pitch: path(0, 400, 0.08, 440, 0.25, 350, 0.48, 240),
    level: path(0, 0, 0.07, 0.32, 0.3, 0.27, 0.48, 0),
    formants: [
      [path(0, 400, 0.48, 340), 3, 1],
      [path(0, 1600, 0.14, 950, 0.48, 750), 6, 0.9],
      [2600, 8, 0.2],
    ],
    tilt: 1.4,
    jitter: 15,
    rasp: 0,
    breath: 0.5,
  });
}
