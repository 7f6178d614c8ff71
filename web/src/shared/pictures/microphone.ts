import { RATE } from "./wav";

const LONGEST_MS = 5000;

export interface Take {
  stop(): void;
  /** What was heard, in mono at `RATE`, once the take is stopped or has run its longest. */
  samples: Promise<Float32Array>;
}

async function decoded(parts: Blob[]): Promise<Float32Array> {
  try {
    const bytes = await new Blob(parts).arrayBuffer();
    const heard = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(bytes);
    return heard.getChannelData(0).subarray(0, (LONGEST_MS / 1000) * RATE);
  } catch {
    // A take that was stopped at once holds no sound to decode.
    return new Float32Array();
  }
}

/** Starts recording. Rejects where there is no microphone, as on plain http from another device, or it is refused. */
export async function startTake(): Promise<Take> {
  // Safari gives no microphone to a page whose session is for playback alone.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  let stream: MediaStream | undefined;
  const release = () => {
    for (const track of stream?.getTracks() ?? []) track.stop();
    if (audioSession) audioSession.type = "playback";
  };
  try {
    if (audioSession) audioSession.type = "play-and-record";
    stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } });
    const recorder = new MediaRecorder(stream);
    const parts: Blob[] = [];
    const stop = () => recorder.state !== "inactive" && recorder.stop();
    const timer = setTimeout(stop, LONGEST_MS);
    recorder.ondataavailable = (event) => parts.push(event.data);
    const samples = new Promise<Float32Array>((resolve) => {
      recorder.onstop = () => {
        clearTimeout(timer);
        release();
        resolve(decoded(parts));
      };
    });
    recorder.start();
    return { stop, samples };
  } catch (error) {
    release();
    throw error;
  }
}
