/**
 * Browsers turn a JPEG as its Exif data asks, but only some do so for a WebP or a PNG. So that a photo is turned
 * exactly once in each of them, the page takes that data out of these two formats and does the turning itself.
 */

const UPRIGHT = 1;
const ORIENTATION_TAG = 0x112;
const WEBP_FLAGS = 20;
const HAS_EXIF = 0x08;

const textAt = (bytes: Uint8Array, at: number, length = 4) =>
  String.fromCharCode(...bytes.subarray(at, at + length));

/** The file without its orientation, and that orientation, from 1 to 8 as Exif numbers them. */
export async function withoutOrientation(file: Blob): Promise<{ plain: Blob; orientation: number }> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const view = new DataView(bytes.buffer);
  if (textAt(bytes, 8) === "WEBP") {
    for (let at = 12; at + 8 <= bytes.length; ) {
      const size = view.getUint32(at + 4, true);
      if (textAt(bytes, at) === "EXIF") {
        bytes.set(new TextEncoder().encode("JUNK"), at);
        view.setUint8(WEBP_FLAGS, view.getUint8(WEBP_FLAGS) & ~HAS_EXIF);
        return { plain: new Blob([bytes]), orientation: orientationIn(bytes.slice(at + 8, at + 8 + size)) };
      }
      at += 8 + size + (size % 2);
    }
  } else if (textAt(bytes, 1, 3) === "PNG") {
    for (let at = 8; at + 8 <= bytes.length; ) {
      const end = at + 12 + view.getUint32(at);
      if (textAt(bytes, at + 4) === "eXIf") {
        const plain = new Blob([bytes.subarray(0, at), bytes.subarray(end)]);
        return { plain, orientation: orientationIn(bytes.slice(at + 8, end)) };
      }
      at = end;
    }
  }
  return { plain: file, orientation: UPRIGHT };
}

/** Damaged data counts as upright. */
function orientationIn(exif: Uint8Array): number {
  const start = textAt(exif, 0) === "Exif" ? 6 : 0;
  const little = textAt(exif, start, 2) === "II";
  try {
    const tiff = new DataView(exif.buffer, start);
    const table = tiff.getUint32(4, little);
    for (let row = 0; row < tiff.getUint16(table, little); row++) {
      const at = table + 2 + 12 * row;
      if (tiff.getUint16(at, little) === ORIENTATION_TAG) return tiff.getUint16(at + 8, little);
    }
  } catch {}
  return UPRIGHT;
}
