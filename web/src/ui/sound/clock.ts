/** Turns times on the page's clock into times on the audio clock. */

/** Sounds closer together than this belong to one phrase, and share one reading of the clocks. */
const PHRASE_GAP_MS = 2000;
/** A reading further than this from the phrase's means that the audio clock stalled, or the speaker changed. */
const JUMP_SECONDS = 0.06;
/** The audio thread works ahead of `currentTime`, so a start nearer than this may slip. */
const LEAD_SECONDS = 0.012;

/** Audio time less page time, in seconds, for the sample now leaving the speaker. */
function readOffset(context: AudioContext): number {
  const rough = context.currentTime - performance.now() / 1000;
  const { contextTime, performanceTime } = context.getOutputTimestamp?.() ?? {};
  if (contextTime && performanceTime) {
    const exact = contextTime - performanceTime / 1000;
    // A timestamp can be stale after a resume, or in the wrong unit.
    if (exact < rough + JUMP_SECONDS && exact > rough - 0.5) return exact;
  }
  return rough - (context.outputLatency || 0);
}

/**
 * Gives the audio time at which to start a sound that should be heard at `at`. Readings jitter by a whole audio
 * buffer, so a phrase keeps its first. If its first sound cannot be on time, all of it moves and the rhythm holds.
 */
export function audioClock(context: AudioContext): (at: number) => number {
  let offset = 0;
  let delay = 0;
  let phraseEnd = -Infinity;
  return (at) => {
    const reading = readOffset(context);
    if (performance.now() > phraseEnd || Math.abs(reading - offset) > JUMP_SECONDS) {
      offset = reading;
      delay = Math.max(0, context.currentTime + LEAD_SECONDS - (at / 1000 + offset));
    }
    phraseEnd = Math.max(phraseEnd, at + PHRASE_GAP_MS);
    return Math.max(context.currentTime, at / 1000 + offset + delay);
  };
}
