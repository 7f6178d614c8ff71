/** Matches while the device asks for reduced motion. */
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const latest = new WeakMap<Element, Animation>();

/** Animates `element` in place of its last such animation, which even when over would keep this one off the compositor. */
export function animate(
  element: Element | null | undefined,
  frames: Keyframe[],
  options: KeyframeAnimationOptions | number,
): void {
  if (!element) return;
  latest.get(element)?.cancel();
  latest.set(element, element.animate(frames, options));
}
