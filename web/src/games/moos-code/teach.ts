import type { Word } from "../../client/messages.gen";
import { sayWord } from "../../shared/pictures/sayWord";
import { hush } from "../../ui/sound";
import { wordsOn } from "./Card";
import type { Call, Kitchen, Tile } from "./kinds";
import { LESSON_MS, STEP_MS } from "./numbers.gen";
import type { Pot } from "./usePot";

/** How far the cow has come with the words of the right tile. */
export interface Teaching {
  words: Word[];
  /** The index of the word that she is at. */
  at: number;
  /** How many of its syllables she has knocked. */
  knocked: number;
}

/** In the order of the call, so that the child hears the same knocks again. */
function asCalled(words: Word[], call: Call | null): Word[] {
  const left = [...words];
  const place = (count: number) => left.findIndex((word) => word.syllables.length === count);
  return Array.isArray(call) ? call.flatMap((count) => left.splice(place(count), 1)) : words;
}

/** The cow says and knocks each word of `card`, for as long as the table waits for her. */
export function teach(
  table: Kitchen,
  pot: Pot,
  card: Tile,
  call: Call | null,
  show: (teaching: Teaching | null) => void,
): Promise<void> {
  const { deck, pace } = table.info;
  const words = asCalled(wordsOn(deck, card), call);
  if (!deck || !words.length || !table.latest.teaching) return Promise.resolve();
  const timers: ReturnType<typeof setTimeout>[] = [];
  let ms = 0;
  const next = (action: () => void, lasts: number) => {
    timers.push(setTimeout(action, ms));
    ms += lasts * pace;
  };
  words.forEach((word, at) => {
    const say = () => {
      show({ words, at, knocked: 0 });
      void sayWord(word, deck.language);
    };
    next(say, LESSON_MS.word + LESSON_MS.syllable * word.syllables.length);
    word.syllables.forEach((_, syllable) => {
      const knock = () => {
        show({ words, at, knocked: syllable + 1 });
        pot.knock();
      };
      next(knock, LESSON_MS.knock);
    });
    ms += LESSON_MS.rest * pace;
  });

  // A screen that has fallen behind must not miss the start of the next call.
  const { race } = table.latest;
  const room = race ? race.opensAt - race.callMs - STEP_MS.draw * pace - performance.now() : Infinity;
  return new Promise((done) => {
    const end = () => {
      unwatch();
      for (const timer of timers) clearTimeout(timer);
      pot.settle([]);
      hush();
      show(null);
      done();
    };
    const unwatch = table.watch(() => table.latest.teaching || end());
    timers.push(setTimeout(end, Math.min(ms, room)));
  });
}
