import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Word } from "../../client/messages.gen";
import { narrate } from "../../ui/narrator";
import { hush, play } from "../../ui/sound";
import { SOUNDS } from "../../ui/sound/bank";
import { soundOf } from "./manners";

const BEAT_MS = 520;
/** The knocks begin this long after the name, plus a little for each syllable. */
const SPEECH_MS = 500;
const SYLLABLE_MS = 220;
const LINGER_MS = 1200;

/** A touched thing makes its sound, and then its name is said and knocked. One thing at a time. */
export function useNaming() {
  const [named, setNamed] = useState<{ picture: string; knocks: number } | null>(null);
  const pending = useRef<(() => void)[]>([]);
  const stop = () => {
    for (const cancel of pending.current.splice(0)) cancel();
  };
  useLayoutEffect(() => stop, []);

  function after(ms: number, action: () => void) {
    const timer = setTimeout(action, ms);
    pending.current.push(() => clearTimeout(timer));
  }

  function name({ picture, text, syllables }: Word) {
    // A child who taps again and again would never get to hear the name.
    if (named?.picture === picture && named.knocks < syllables.length) return;
    stop();
    hush();
    setNamed({ picture, knocks: 0 });
    const sound = soundOf(picture);
    const spoken = SOUNDS[sound].seconds * 1000;
    const first = spoken + SPEECH_MS + SYLLABLE_MS * syllables.length;
    pending.current.push(play(sound));
    after(spoken, () => void narrate(text));
    syllables.forEach((_, beat) => {
      pending.current.push(play("knock", performance.now() + first + beat * BEAT_MS));
      after(first + beat * BEAT_MS, () => setNamed({ picture, knocks: beat + 1 }));
    });
    after(first + syllables.length * BEAT_MS + LINGER_MS, () => setNamed(null));
  }

  return [named, name] as const;
}
