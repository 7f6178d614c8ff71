import { useEffect, useRef } from "preact/hooks";
import { readCode } from "./scan";

const LOOK_MS = 250;
const SIDE = 800;

/** Shows the camera, and tells of each new code that is held up to it. It records nothing. */
export function Camera({ seen, failed }: { seen(text: string): void; failed(): void }) {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    let [open, last] = [true, ""];
    const opening = navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
    async function watch(stream: MediaStream) {
      const screen = video.current;
      if (!screen || !open) return;
      screen.srcObject = stream;
      while (open) {
        const text = await readCode(screen, screen.videoWidth, screen.videoHeight, [SIDE]);
        if (text && text !== last) seen(text);
        last = text ?? last;
        await new Promise((done) => setTimeout(done, LOOK_MS));
      }
    }
    opening.then(watch).catch(failed);
    return () => {
      open = false;
      opening.then(
        (stream) => {
          for (const track of stream.getTracks()) track.stop();
        },
        () => {},
      );
    };
  }, []);
  return <video ref={video} class="homework-camera" data-testid="camera" autoplay muted playsInline />;
}
