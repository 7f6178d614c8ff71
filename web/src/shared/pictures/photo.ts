import { PHOTO_SIDE } from "../../client/numbers.gen";
import { withoutOrientation } from "./orientation";

type Turn = readonly [number, number, number, number];

/** For each of Exif's orientations but the upright one, the matrix that sets it right. */
const TURNS: Record<number, Turn> = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, 1, 1, 0],
  6: [0, 1, -1, 0],
  7: [0, -1, -1, 0],
  8: [0, -1, 1, 0],
};

/**
 * A photo as it is stored: small, upright, and with nothing but its pixels. It is a PNG if any part is
 * transparent, and else a JPEG, whatever the file was called. A file that the browser cannot read gives null.
 */
export async function redrawn(file: Blob): Promise<Blob | null> {
  const image = new Image();
  try {
    const { plain, orientation } = await withoutOrientation(file);
    image.src = URL.createObjectURL(plain);
    await image.decode();
    // In two steps, because some browsers skip pixels when they shrink a picture much.
    const pen = drawn(drawn(image, 2 * PHOTO_SIDE).canvas, PHOTO_SIDE, TURNS[orientation]);
    const { data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    const isClear = data.some((value, at) => at % 4 === 3 && value < 255);
    return await new Promise((resolve) =>
      pen.canvas.toBlob(resolve, isClear ? "image/png" : "image/jpeg", 0.9),
    );
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** A new canvas with the picture on it, at most `side` pixels wide and high. */
function drawn(picture: HTMLImageElement | HTMLCanvasElement, side: number, turn: Turn = [1, 0, 0, 1]) {
  const scale = Math.min(1, side / Math.max(picture.width, picture.height));
  const width = Math.max(1, Math.round(picture.width * scale));
  const height = Math.max(1, Math.round(picture.height * scale));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = turn[0] ? [width, height] : [height, width];
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("The browser gave no canvas.");
  pen.imageSmoothingQuality = "high";
  pen.setTransform(...turn, canvas.width / 2, canvas.height / 2);
  pen.drawImage(picture, -width / 2, -height / 2, width, height);
  return pen;
}
