/** Teachers' photos and recordings. A word refers to one as `media:ID`. */
import { mediaAddress } from "./host";
import { accepted } from "./requests";

const MEDIA = "media:";

const pathOf = (reference: string) => `/api/media/${encodeURIComponent(reference.slice(MEDIA.length))}`;

export const isMedia = (reference: string) => reference.startsWith(MEDIA);

/** An address for a `src`, at once or later. */
export const addressOfMedia = (reference: string) => mediaAddress(pathOf(reference));

/** Throws a `Refusal`. */
export async function bytesOfMedia(reference: string): Promise<ArrayBuffer> {
  return (await accepted(pathOf(reference), {})).arrayBuffer();
}
