import { houseFetch } from "../../client/grown-ups";
import { Refusal } from "../../client/requests";
import { t } from "./text";

/** Twice what the server keeps, so that its own resizing has something to work with. */
const PHOTO_SIDE = 1280;

/** Stores a photo or recording, and gives its `media:ID`. */
export async function upload(file: Blob): Promise<string> {
  const response = await houseFetch("/api/house/media", { method: "POST", body: file });
  return (await response.json()).reference;
}

/** A photo turned upright and made small. A file that the browser cannot read gives null. */
export async function shrunk(file: Blob): Promise<Blob | null> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const scale = Math.min(1, PHOTO_SIDE / Math.max(image.width, image.height));
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.round(image.width * scale));
    canvas.height = Math.max(1, Math.round(image.height * scale));
    const pen = canvas.getContext("2d");
    if (!pen) return file;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    const type = file.type === "image/jpeg" ? file.type : "image/png";
    return await new Promise((resolve) => canvas.toBlob(resolve, type, 0.92));
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export function whyNotSaved(error: unknown): string {
  if (!(error instanceof Refusal) || error.code === "unreachable") return t("unreachable");
  return t("refused", { reason: error.message });
}
