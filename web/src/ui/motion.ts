/** Matches while the device asks for reduced motion. */
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const latest = new WeakMap<Element, Animation>();

/** Cancels what `animate` last started on `element`. */
export function stopAnimating(element: Element): void {
  latest.get(element)?.cancel();
}

/** Animates `element` in place of its last such animation, which even when over would keep this one off the compositor. */
export function animate(
  element: Element | null | undefined,
  frames: Keyframe[],
  options: KeyframeAnimationOptions | number,
): Animation | undefined {
  if (!element) return;
  stopAnimating(element);
  const animation = element.animate(frames, options);
  latest.set(element, animation);
  return animation;
}
