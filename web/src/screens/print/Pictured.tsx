import { WordPicture } from "../../shared/pictures/WordPicture";
import { Fitted, type Frame, Place } from "./parts";
import type { Printable } from "./source";
import { whole } from "./syllables";

/** A word's picture, with a `caption` under it if that is not empty. With no picture, the word in its place. */
export function Pictured({
  word,
  caption,
  ...frame
}: Required<Frame> & { word: Printable; caption: string }) {
  const { width, height } = frame;
  if (!word.picture) return <Fitted {...frame} text={caption || whole(word)} size={width / 5} centred />;
  const line = caption ? height * 0.22 : 0;
  const side = Math.min(width, height - line);
  const top = (height - line - side) / 2;
  return (
    <Place {...frame}>
      <Place x={(width - side) / 2} y={top} width={side}>
        <WordPicture word={word} />
      </Place>
      {caption && (
        <Fitted x={0} y={top + side} width={width} height={line} text={caption} size={width / 6} centred />
      )}
    </Place>
  );
}
