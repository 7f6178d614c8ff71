/** Reads a QR code from a camera or a picture. */

/** A code that is missed at one size is often found at a smaller one, which blurs a screen's pattern away. */
const SIDES = [1600, 800, 400];

export async function readCode(source: CanvasImageSource, width: number, height: number, sides = SIDES) {
  const { default: jsQR } = await import("jsqr");
  const canvas = document.createElement("canvas");
  for (const side of width && height ? sides : []) {
    const scale = Math.min(1, side / Math.max(width, height));
    [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    pen?.drawImage(source, 0, 0, canvas.width, canvas.height);
    const pixels = pen?.getImageData(0, 0, canvas.width, canvas.height);
    const found =
      pixels && jsQR(pixels.data, pixels.width, pixels.height, { inversionAttempts: "dontInvert" });
    if (found?.data) return found.data;
  }
  return null;
}

/** Null for a file that is no picture, or shows no code. */
export async function readPhoto(file: File): Promise<string | null> {
  const picture = await createImageBitmap(file).catch(() => null);
  return picture && readCode(picture, picture.width, picture.height).finally(() => picture.close());
}
