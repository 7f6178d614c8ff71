/** For tests/browser/test_sound.py, never shipped: the sound module on a hand-wound clock, with mock devices. */
import * as bank from "./bank";
import * as api from "./index";

const RATE = 48000;
const LATENCY = 0.04;

let now = 1000;
let timerId = 0;
const timers = new Map();

function advance(ms) {
  const end = now + ms;
  for (;;) {
    const [id, timer] = [...timers].sort((a, b) => a[1].at - b[1].at)[0] ?? [];
    if (!timer || timer.at > end) break;
    timers.delete(id);
    now = timer.at;
    timer.run();
  }
  now = end;
}

/** An audio device that records. Its time 0 leaves the speaker `LATENCY` after it was opened. */
class Speaker extends OfflineAudioContext {
  state = "suspended";
  currentTime = 0;
  outputLatency = LATENCY;
  onstatechange = null;
  zero = now + 1000 * LATENCY;
  constructor() {
    super(1, RATE * window.tapeSeconds, RATE);
    window.speaker = this;
  }
  async become(state) {
    this.state = state;
    this.onstatechange?.();
  }
  resume = () => this.become("running");
  suspend = () => this.become("suspended");
  close = () => this.become("closed");
  getOutputTimestamp = () => ({ contextTime: 1, performanceTime: this.zero + 1000 });
}

/** A speech engine that queues, as real ones do, and reports only what the test tells it to. */
class Engine extends EventTarget {
  voices = [];
  queue = [];
  getVoices = () => this.voices;
  speak = (utterance) => this.queue.push(utterance);
  cancel() {
    this.cancelled = this.queue.splice(0);
  }
  load(...langs) {
    this.voices = langs.map((voice) => ({ localService: true, name: voice.lang, ...voice }));
    this.dispatchEvent(new Event("voiceschanged"));
  }
}

const define = (target, key, value) => Object.defineProperty(target, key, { value, configurable: true });

function mock(tapeSeconds = 2) {
  Object.assign(window, { tapeSeconds, engine: new Engine(), AudioContext: Speaker });
  define(window, "speechSynthesis", window.engine);
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  performance.now = () => now;
  window.setTimeout = (run, ms, ...args) => {
    timers.set(++timerId, { at: now + ms, run: () => run(...args) });
    return timerId;
  };
  window.clearTimeout = (id) => timers.delete(id);
}

const tap = () => dispatchEvent(new Event("touchend"));

function setHidden(hidden) {
  define(document, "hidden", hidden);
  document.dispatchEvent(new Event("visibilitychange"));
}

/** Whether a promise has already resolved. */
const settled = (promise) => Promise.race([promise.then(() => true), Promise.resolve().then(() => false)]);

const samplesOf = async (context) => (await context.startRendering()).getChannelData(0);
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** The times, in ms, at which the recording rises out of at least 50 ms of silence. */
async function onsets() {
  const times = [];
  let last = -Infinity;
  (await samplesOf(window.speaker)).forEach((sample, index) => {
    if (Math.abs(sample) < 0.005) return;
    if (index - last > 0.05 * RATE) times.push((1000 * index) / RATE);
    last = index;
  });
  return times;
}

/** In dB, the loudest 100 ms as an ear would weigh it from a small speaker: no bass, and treble raised. */
async function loudness(buffer) {
  const width = RATE / 10;
  const context = new OfflineAudioContext(1, buffer.length + width, RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: "highpass", frequency: 250, Q: -3 }))
    .connect(new BiquadFilterNode(context, { type: "highshelf", frequency: 1500, gain: 4 }))
    .connect(context.destination);
  source.start();
  const samples = await samplesOf(context);
  let [energy, most] = [0, 0];
  samples.forEach((sample, index) => {
    energy += sample ** 2 - (index < width ? 0 : samples[index - width] ** 2);
    most = Math.max(most, energy);
  });
  return 10 * Math.log10(most / width);
}

/** Renders one sound with no limiter, and for longer than the bank says that it lasts. */
async function measure(name) {
  const length = Math.round(bank.SOUNDS[name].seconds * RATE);
  const context = new OfflineAudioContext(1, length + RATE / 10, RATE);
  bank.sound(name, context.destination, 0);
  const buffer = await context.startRendering();
  const samples = buffer.getChannelData(0);
  const end = samples.findLastIndex((sample) => Math.abs(sample) > 1e-4);
  return {
    peak: peakOf(samples),
    loudness: await loudness(buffer),
    start: peakOf(samples.subarray(0, 2)),
    end: peakOf(samples.subarray(end - RATE / 1000, end + 1)),
    overrun: peakOf(samples.subarray(length)),
  };
}

const rig = { advance, define, mock, tap, setHidden, settled, samplesOf, peakOf, onsets, measure, RATE };
Object.assign(window, api, bank, rig);
