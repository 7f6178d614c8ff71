const MEDIA = "media:";

export const isMedia = (reference: string) => reference.startsWith(MEDIA);

/** A file that `picture-set.js` wrote. */
export const assetAddress = (name: string, ending: string) =>
  `/assets/${encodeURIComponent(name)}.${import.meta.env.PICTURE_STAMP}.${ending}`;

/** Where an icon's name or a `media:ID` is served. */
export function addressOf(reference: string): string {
  if (isMedia(reference)) return `/api/media/${encodeURIComponent(reference.slice(MEDIA.length))}`;
  return assetAddress(reference, "svg");
}
