const held = new Map<string, HTMLImageElement>();

/** Loads the image and keeps it loaded. Reading an SVG file holds a slow tablet up for a frame or two. */
export function holdImage(address: string): void {
  if (held.has(address)) return;
  const image = Object.assign(new Image(), { src: address });
  held.set(address, image);
  image.decode().catch(() => held.delete(address));
}
