/** The one voice channel. Only voices on the device are used, so a child's name is never sent away. */
import { playRecording } from "./recordings";
import { announceChange, onSoundChange, outputGain } from "./settings";

/** Some engines lose an utterance that follows a cancel at once. */
const AFTER_CANCEL_MS = 60;
/** A line that has reported no end is given up after this long: about twice the time it takes to say. */
const PATIENCE_MS = 2000;
const PATIENCE_PER_LETTER_MS = 120;
const LOADING_PATIENCE_MS = 10_000;
/** Apple lists its joke and robot voices among the others, and ahead of them. */
const NOVELTY =
  /eloquence|^(albert|bad news|bahh|bells|boing|bubbles|cellos|fred|good news|jester|junior|kathy|organ|ralph|superstar|trinoids|whisper|wobble|zarvox)\b/i;

interface Line {
  /** Held here because browsers drop the events of an utterance that was garbage-collected. */
  utterance?: SpeechSynthesisUtterance;
  /** Stops a recording. */
  stop?: (() => void) | undefined;
  timer?: ReturnType<typeof setTimeout>;
  resolve: () => void;
}

type Spoken = Line & { utterance: SpeechSynthesisUtterance };

let line: Line | undefined;
let touched = false;
let primed = false;
let cancelledAt = -Infinity;

/** Runs `action` on the speech engine. An engine that is missing or throws gives undefined. */
function withEngine<T>(action: (engine: SpeechSynthesis) => T): T | undefined {
  try {
    return action(speechSynthesis);
  } catch {
    return undefined;
  }
}

function localVoices(): SpeechSynthesisVoice[] {
  return withEngine((engine) => engine.getVoices().filter((voice) => voice.localService)) ?? [];
}

const tagOf = (language: string) => language.toLowerCase().replaceAll("_", "-");
const baseOf = (language: string) => tagOf(language).split("-")[0];

function merit(voice: SpeechSynthesisVoice): number {
  const names = [voice.name, voice.voiceURI];
  if (names.some((name) => NOVELTY.test(name))) return -1;
  const homeAccent = navigator.languages.some((tag) => tagOf(tag) === tagOf(voice.lang));
  const refined = names.some((name) => /premium|enhanced|natural/i.test(name));
  return 4 * Number(refined) + 2 * Number(homeAccent) + Number(voice.default === true);
}

function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  return localVoices()
    .filter((voice) => baseOf(voice.lang) === baseOf(language))
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** Whether the device has a voice of its own for `language`, muted or not. May turn true as voices load. */
export function canSpeak(language: string): boolean {
  return voiceFor(language) !== undefined;
}

/** Says `text` in place of whatever is being said. Resolves when it ends, is replaced, or cannot be said. */
export function say(text: string, language: string): Promise<void> {
  hush();
  const voice = touched && outputGain() > 0 && text.trim() ? voiceFor(language) : undefined;
  const utterance = voice && utter(text, voice, outputGain());
  if (!utterance) return Promise.resolve();
  return new Promise((resolve) => {
    const mine: Spoken = { utterance, resolve };
    line = mine;
    utterance.onend = utterance.onerror = () => {
      if (line === mine) finish();
    };
    const wait = cancelledAt + AFTER_CANCEL_MS - performance.now();
    if (wait > 0) mine.timer = setTimeout(speak, wait, mine);
    else speak(mine);
  });
}

/** As `say`, but plays the recording that `load` gives. If that cannot be played, the device says `text`. */
export function sayRecorded(
  load: () => Promise<AudioBuffer | undefined>,
  text: string,
  language: string,
): Promise<void> {
  hush();
  if (!touched || outputGain() === 0) return Promise.resolve();
  return new Promise((resolve) => {
    const mine: Line = { resolve };
    line = mine;
    const begin = (recording?: AudioBuffer) => {
      if (line !== mine) return;
      clearTimeout(mine.timer);
      mine.stop = recording && playRecording(recording, () => line === mine && finish());
      if (recording && mine.stop) mine.timer = setTimeout(hush, PATIENCE_MS + 1000 * recording.duration);
      else {
        line = undefined;
        resolve(say(text, language));
      }
    };
    mine.timer = setTimeout(begin, LOADING_PATIENCE_MS);
    void load().then(begin);
  });
}

function utter(text: string, voice: SpeechSynthesisVoice, volume: number) {
  return withEngine(() =>
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, volume, rate: 0.95 }),
  );
}

function speak(mine: Spoken): void {
  mine.timer = setTimeout(hush, PATIENCE_MS + PATIENCE_PER_LETTER_MS * mine.utterance.text.length);
  const accepted = withEngine((engine) => {
    if (engine.paused) engine.resume();
    engine.speak(mine.utterance);
    return true;
  });
  if (!accepted) finish();
}

function finish(): void {
  clearTimeout(line?.timer);
  line?.resolve();
  line = undefined;
}

/** Stops the voice, and resolves the promise of the line it was saying. */
export function hush(): void {
  if (!line) return;
  const { utterance, stop } = line;
  finish();
  stop?.();
  if (!utterance) return;
  cancelledAt = performance.now();
  withEngine((engine) => engine.cancel());
}

export function prepareVoice(): void {
  // Asking for the list is what makes a browser load it.
  localVoices();
  withEngine((engine) => engine.addEventListener("voiceschanged", announceChange));
  onSoundChange(() => {
    if (outputGain() === 0) hush();
  });
}

/** iOS lets a page speak only once it has spoken inside a tap, so the first tap says nothing, silently. */
export function unlockVoice(insideTap: boolean): void {
  touched = true;
  if (primed || !insideTap || navigator.maxTouchPoints === 0) return;
  const [voice] = localVoices();
  const nothing = voice && utter("", voice, 0);
  if (!nothing) return;
  primed = true;
  withEngine((engine) => engine.speak(nothing));
}
