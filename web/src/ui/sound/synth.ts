/** The instruments that every sound is built from. Times are seconds from the sound's start. */

/** Where a sound goes, and the audio time at which it starts. */
export interface Stage {
  out: AudioNode;
  start: number;
}

type Point = readonly [time: number, value: number];
/** A constant, or points joined by straight lines. */
export type Curve = number | readonly Point[];
/** A resonance: its centre in Hz, its sharpness (Q) and its share of the output. */
export type Formant = readonly [hz: Curve, q: number, gain: Curve];
/** One way in which a struck thing rings: Hz, strength, and the seconds it takes to fall by 60 dB. */
export type Mode = readonly [hz: number, gain: number, ring: number];

const NOISE_SECONDS = 1;
const HARMONICS = 64;

let noiseBuffer: AudioBuffer | undefined;
let lastWave: { context: BaseAudioContext; tilt: number; wave: PeriodicWave } | undefined;

/** The same stage, `seconds` later. */
export function after(stage: Stage, seconds: number): Stage {
  return { out: stage.out, start: stage.start + seconds };
}

function follow(stage: Stage, param: AudioParam, curve: Curve): void {
  if (typeof curve === "number") {
    param.value = curve;
    return;
  }
  curve.forEach(([time, value], index) => {
    if (index > 0) param.linearRampToValueAtTime(value, stage.start + time);
    else {
      param.value = value;
      param.setValueAtTime(value, stage.start + time);
    }
  });
}

/** The same stage, reached through a gain. */
export function amplified(stage: Stage, gain: Curve): Stage {
  const node = stage.out.context.createGain();
  follow(stage, node.gain, gain);
  node.connect(stage.out);
  return { out: node, start: stage.start };
}

/** The same stage, reached through a filter. */
export function filtered(stage: Stage, type: BiquadFilterType, hz: Curve, q = 0.7): Stage {
  const node = new BiquadFilterNode(stage.out.context, { type, Q: q });
  follow(stage, node.frequency, hz);
  node.connect(stage.out);
  return { out: node, start: stage.start };
}

/** The same stage, reached through resonances side by side: a mouth, a beak or a pot. */
export function resonant(stage: Stage, formants: readonly Formant[]): Stage {
  const input = stage.out.context.createGain();
  formants.forEach(([hz, q, gain], index) => {
    // Neighbouring bands are out of phase between their peaks; flipping every other one fills the notch.
    const signed = index % 2 ? amplified(stage, -1) : stage;
    input.connect(filtered(amplified(signed, gain), "bandpass", hz, q).out);
  });
  return { out: input, start: stage.start };
}

/** A level that rises in `attack` and falls by 60 dB over `ring`, ending on zero. */
export function struck(gain: number, ring: number, attack = 0.001): Point[] {
  const fall = Array.from({ length: 12 }, (_, step): Point => {
    const part = (step / 12) ** 1.5;
    return [attack + ring * part, gain * 0.001 ** part];
  });
  return [[0, 0], ...fall, [attack + ring, 0]];
}

/** A level that rises, holds and falls, `length` in all. */
export function held(gain: number, length: number, attack: number, release: number): Point[] {
  return [
    [0, 0],
    [attack, gain],
    [length - release, gain * 0.8],
    [length, 0],
  ];
}

/** Points from pairs of numbers: time, value, time, value… */
export function path(...numbers: number[]): Point[] {
  return numbers.flatMap((time, index): Point[] => (index % 2 ? [] : [[time, numbers[index + 1] ?? 0]]));
}

function run(stage: Stage, source: AudioScheduledSourceNode, length: number): void {
  source.start(stage.start);
  source.stop(stage.start + length);
}

const lengthOf = (level: readonly Point[]) => level.at(-1)?.[0] ?? 0;

/** An oscillator that lasts as long as its level. */
export function tone(stage: Stage, hz: Curve, level: Point[], type: OscillatorType = "sine"): OscillatorNode {
  const source = new OscillatorNode(stage.out.context, { type });
  follow(stage, source.frequency, hz);
  source.connect(amplified(stage, level).out);
  run(stage, source, lengthOf(level));
  return source;
}

function noiseSource(context: BaseAudioContext, playbackRate = 1): AudioBufferSourceNode {
  if (noiseBuffer?.sampleRate !== context.sampleRate) {
    noiseBuffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const samples = noiseBuffer.getChannelData(0);
    // Seeded, so that a sound's peak and loudness are the same every time.
    let seed = 1;
    for (let index = 0; index < samples.length; index++) {
      seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
      samples[index] = seed / 2 ** 31;
    }
  }
  return new AudioBufferSourceNode(context, { buffer: noiseBuffer, loop: true, playbackRate });
}

/** White noise that lasts as long as its level. */
export function noise(stage: Stage, level: Point[]): void {
  const source = noiseSource(stage.out.context);
  source.connect(amplified(stage, level).out);
  run(stage, source, lengthOf(level));
}

/** Swings `param` by `depth` either way, `hz` times a second. */
export function wobble(stage: Stage, param: AudioParam, hz: Curve, depth: Point[]): void {
  const source = stage.out.context.createOscillator();
  const amount = stage.out.context.createGain();
  follow(stage, source.frequency, hz);
  follow(stage, amount.gain, depth);
  source.connect(amount).connect(param);
  run(stage, source, lengthOf(depth));
}

/** Something struck: each mode rings and dies by itself. */
export function strike(stage: Stage, modes: readonly Mode[], attack = 0.001): void {
  for (const [hz, gain, ring] of modes) tone(stage, hz, struck(gain, ring, attack));
}

export interface Call {
  pitch: Point[];
  level: Point[];
  formants: readonly Formant[];
  /** How fast the harmonics fall away: 1 is pressed and brassy, 2 is soft. */
  tilt: number;
  /** Random unsteadiness of pitch, in cents. Without it a throat sounds like an organ. */
  jitter: number;
  /** 0..1: how much alternate pulses differ, which is heard as a growl or a rasp. */
  rasp: Curve;
  breath: number;
}

/** Making a wave is the dearest step of a call, so its syllables share one. */
function glottalWave(context: BaseAudioContext, tilt: number): PeriodicWave {
  if (lastWave?.context !== context || lastWave.tilt !== tilt) {
    const harmonics = Float32Array.from({ length: HARMONICS }, (_, n) => (n ? n ** -tilt : 0));
    lastWave = { context, tilt, wave: context.createPeriodicWave(new Float32Array(HARMONICS), harmonics) };
  }
  return lastWave.wave;
}

/** An animal's call: a train of glottal pulses and some breath, through a moving mouth. */
export function call(stage: Stage, { pitch, level, formants, tilt, jitter, rasp, breath }: Call): void {
  const { context } = stage.out;
  const length = lengthOf(level);
  const mouth = resonant(stage, formants);
  const folds = amplified(mouth, 1);
  const glottis = tone(folds, pitch, level);
  glottis.setPeriodicWave(glottalWave(context, tilt));

  const tremor = noiseSource(context, 0.003);
  tremor.connect(new GainNode(context, { gain: jitter })).connect(glottis.detune);
  run(stage, tremor, length);

  const halfPitch = pitch.map(([time, hz]): Point => [time, hz / 2]);
  const depth = typeof rasp === "number" ? path(0, rasp, length, rasp) : [...rasp];
  wobble(stage, (folds.out as GainNode).gain, halfPitch, depth);
  noise(amplified(folds, breath), level);
}
