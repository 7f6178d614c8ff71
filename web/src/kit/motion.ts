/** Matches while the device asks for reduced motion. */
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
