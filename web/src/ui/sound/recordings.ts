/** Recorded words. They go through Web Audio, since iOS gives an `<audio>` element no volume of its own. */
import { voiceOutput } from "./player";

const DECODING_RATE = 44_100;

export function decodeRecording(bytes: ArrayBuffer): Promise<AudioBuffer> {
  return new OfflineAudioContext(1, 1, DECODING_RATE).decodeAudioData(bytes);
}

/** Returns what stops it, or undefined if there is no audio device. */
export function playRecording(buffer: AudioBuffer, onEnded: () => void): (() => void) | undefined {
  const output = voiceOutput();
  if (!output) return undefined;
  const source = new AudioBufferSourceNode(output.context, { buffer });
  source.onended = onEnded;
  source.connect(output);
  source.start();
  return () => source.stop();
}
