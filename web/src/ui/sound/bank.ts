/** Every sound with its length and level, and the mixer that they all play through. */
import { caw, cluck, crow, fox, moo, shoo } from "./animals";
import { baa, chug, croak, growl, hoot, hum, meow, neigh, oink, quack, tweet, woof } from "./farmyard";
import { buzz, ding, fanfare, pop, turn, wrong } from "./signals";
import { amplified, type Stage } from "./synth";
import { boing, cowbell, hop, knock, land, miss, peck, slide, splash, stir, twang } from "./things";

/** The gains even out the loudness, which the tests measure. */
export const SOUNDS = {
  moo: { build: moo, seconds: 1.45, gain: 1.07 },
  boing: { build: boing, seconds: 0.8, gain: 0.98 },
  cowbell: { build: cowbell, seconds: 1.35, gain: 0.27 },
  splash: { build: splash, seconds: 0.5, gain: 0.52 },
  knock: { build: knock, seconds: 0.19, gain: 0.49 },
  stir: { build: stir, seconds: 0.48, gain: 1.29 },
  shoo: { build: shoo, seconds: 1.2, gain: 0.89 },
  cluck: { build: cluck, seconds: 0.66, gain: 1.24 },
  peck: { build: peck, seconds: 0.16, gain: 0.34 },
  hop: { build: hop, seconds: 0.14, gain: 0.28 },
  caw: { build: caw, seconds: 0.73, gain: 1.52 },
  crow: { build: crow, seconds: 1.56, gain: 0.83 },
  fox: { build: fox, seconds: 0.56, gain: 0.48 },
  twang: { build: twang, seconds: 0.62, gain: 0.49 },
  land: { build: land, seconds: 0.36, gain: 0.5 },
  miss: { build: miss, seconds: 0.64, gain: 0.42 },
  slide: { build: slide, seconds: 0.36, gain: 0.64 },
  pop: { build: pop, seconds: 0.12, gain: 0.5 },
  ding: { build: ding, seconds: 0.89, gain: 0.22 },
  wrong: { build: wrong, seconds: 0.5, gain: 0.28 },
  buzz: { build: buzz, seconds: 0.28, gain: 0.24 },
  turn: { build: turn, seconds: 0.98, gain: 0.29 },
  fanfare: { build: fanfare, seconds: 2.1, gain: 0.33 },
  oink: { build: oink, seconds: 0.53, gain: 0.98 },
  baa: { build: baa, seconds: 0.83, gain: 1.18 },
  neigh: { build: neigh, seconds: 0.98, gain: 0.6 },
  woof: { build: woof, seconds: 0.47, gain: 0.75 },
  meow: { build: meow, seconds: 0.73, gain: 0.44 },
  quack: { build: quack, seconds: 0.47, gain: 1.02 },
  croak: { build: croak, seconds: 0.42, gain: 1.37 },
  growl: { build: growl, seconds: 0.83, gain: 1.35 },
  hoot: { build: hoot, seconds: 0.92, gain: 0.24 },
  tweet: { build: tweet, seconds: 0.45, gain: 0.16 },
  hum: { build: hum, seconds: 0.83, gain: 0.35 },
  chug: { build: chug, seconds: 0.9, gain: 0.78 },
} satisfies Record<string, { build: (stage: Stage) => void; seconds: number; gain: number }>;

export type SoundName = keyof typeof SOUNDS;

/** The mixer is transparent up to the knee, and bends sums of up to `HEADROOM` in under the ceiling. */
const KNEE = 0.75;
const CEILING = 0.97;
const HEADROOM = 4;

const rendered = new Map<SoundName, AudioBuffer>();

function synthesize(name: SoundName, out: AudioNode, start: number): void {
  const { build, gain } = SOUNDS[name];
  build(amplified({ out, start }, gain));
}

/** Renders the sounds one at a time, off the main thread, so that playing one costs a single source node. */
export async function prerender(sampleRate: number): Promise<void> {
  try {
    for (const name of Object.keys(SOUNDS) as SoundName[]) {
      if (rendered.get(name)?.sampleRate === sampleRate) continue;
      const context = new OfflineAudioContext(1, Math.ceil(SOUNDS[name].seconds * sampleRate), sampleRate);
      synthesize(name, context.destination, 0);
      rendered.set(name, await context.startRendering());
    }
  } catch {
    // Whatever was not rendered is synthesized as it plays.
  }
}

/** Starts a sound into `out` at the audio time `when`. The node returned ends when the sound does. */
export function sound(name: SoundName, out: AudioNode, when: number): AudioScheduledSourceNode {
  const buffer = rendered.get(name);
  if (!buffer) synthesize(name, out, when);
  const source = buffer
    ? new AudioBufferSourceNode(out.context, { buffer })
    : new ConstantSourceNode(out.context, { offset: 0 });
  source.connect(out);
  source.start(when);
  source.stop(when + SOUNDS[name].seconds);
  return source;
}

/** Returns the input of a soft limiter that feeds `out`. A compressor node would delay every knock by 6 ms. */
export function createMixer(out: AudioNode): AudioNode {
  const steps = 1024;
  const curve = Float32Array.from({ length: 2 * steps + 1 }, (_, index) => {
    const sum = (index / steps - 1) * HEADROOM;
    const over = Math.abs(sum) - KNEE;
    const room = CEILING - KNEE;
    return over <= 0 ? sum : Math.sign(sum) * (KNEE + room * Math.tanh(over / room));
  });
  const input = new GainNode(out.context, { gain: 1 / HEADROOM });
  input.connect(new WaveShaperNode(out.context, { curve })).connect(out);
  return input;
}
