/** The kitchen's small drawings. Each fills its box. */

import { useMemo } from "preact/hooks";
import { Line } from "../../ui/art/parts";
import { WindowShapes } from "../../ui/art/Window";
import { steady } from "../../ui/steady";

export const SoupPot = steady(function SoupPot({ class: extra = "" }: { class?: string }) {
  return (
    <svg class={`icon ${extra}`} viewBox="0 0 200 120" aria-hidden="true">
      <ellipse cx="100" cy="111" rx="78" ry="8" fill="#4a3222" fill-opacity=".18" />
      <Line d="M30 44H16q-9 0-9 9t9 9h14M170 44h14q9 0 9 9t-9 9h-14" colour="#a93628" width={9} />
      <path d="M24 24h152v58q0 30-32 30H56q-32 0-32-30z" fill="#d9503f" />
      <path d="M158 24h18v58q0 30-32 30H56q-14 0-22-7h92q32 0 32-30z" fill="#c03f30" />
      <g fill="#fff8e7">
        <circle cx="52" cy="62" r="8" />
        <circle cx="76" cy="88" r="8" />
        <circle cx="100" cy="66" r="8" />
        <circle cx="124" cy="88" r="8" />
        <circle cx="148" cy="62" r="8" />
      </g>
      <ellipse cx="100" cy="24" rx="82" ry="20" fill="#fff8e7" />
      <ellipse cx="100" cy="24" rx="72" ry="13.5" fill="#a93628" />
      <path d="M31 28q69-24 138 0-69 20-138 0z" fill="#ffc23c" />
      <ellipse cx="72" cy="27" rx="8" ry="3.5" fill="#f28a1a" />
      <ellipse cx="128" cy="28" rx="7" ry="3" fill="#7dbd62" />
      <ellipse cx="102" cy="23" rx="5" ry="2.5" fill="#fff1b8" />
    </svg>
  );
});

export const Spoon = steady(function Spoon() {
  return (
    <svg class="icon" viewBox="0 0 100 100" aria-hidden="true">
      <g transform="rotate(35 50 50)">
        <Line d="M50 40v58" colour="#8a5a3c" width={15} />
        <ellipse cx="50" cy="22" rx="20" ry="26" fill="#8a5a3c" />
        <Line d="M50 40v58" colour="#d6a066" width={10} />
        <ellipse cx="50" cy="22" rx="17.5" ry="23.5" fill="#d6a066" />
        <ellipse cx="50" cy="20" rx="11" ry="16" fill="#f0c892" />
      </g>
    </svg>
  );
});

/** The mark of a stir. */
export const Swirl = steady(function Swirl() {
  return (
    <svg class="icon" viewBox="0 0 40 40" aria-hidden="true">
      <Line
        d="M20 21a3 3 0 0 1 6 0 7 7 0 0 1-14 0 11 11 0 0 1 22 0 15 15 0 0 1-29 5"
        colour="#1f7fc4"
        width={4}
      />
    </svg>
  );
});

export function Tick() {
  return (
    <svg class="icon" viewBox="0 0 40 40" aria-hidden="true">
      <Line d="M7 22l9 9L33 10" colour="#2e7d32" width={7} />
    </svg>
  );
}

export function Cross() {
  return (
    <svg class="icon" viewBox="0 0 40 40" aria-hidden="true">
      <Line d="M9 9l22 22M31 9 9 31" width={6} />
    </svg>
  );
}

/** An arrow that goes round again, about the sign for play. */
export const Again = steady(function Again() {
  return (
    <svg class="icon" viewBox="0 0 40 40" aria-hidden="true">
      <Line d="M33 12a15 15 0 1 0 2 10" colour="#2e7d32" width={5} />
      <path d="M38 3v14H24z" fill="#2e7d32" stroke="#2e7d32" stroke-width="2" stroke-linejoin="round" />
      <path d="M17 15v12l10-6z" fill="#4a3222" stroke="#4a3222" stroke-width="2" stroke-linejoin="round" />
    </svg>
  );
});

/** One bang for each syllable or knock. The first `lit` of them stand out. */
export const Dots = steady(function Dots({ count, lit = 0 }: { count: number; lit?: number }) {
  return (
    <span class="moo-dots" style={{ "--count": count }}>
      {Array.from({ length: count }, (_, dot) => (
        <i key={dot} class={dot < lit ? "moo-knock lit" : "moo-knock"} />
      ))}
    </span>
  );
});

/** The style that times an animation of `whole` ms to end at `until`, a `performance.now()` time. */
export const draining = (until: number, whole: number) => ({
  "--whole": `${whole}ms`,
  "--gone": `${until - performance.now() - whole}ms`,
});

/** A bar that empties from now until `until`. */
export function Countdown({ until, whole }: { until: number; whole: number }) {
  const style = useMemo(() => draining(until, whole), [until, whole]);
  return (
    <span key={until} class="moo-countdown" style={style}>
      <i />
    </span>
  );
}

/** The window behind the cow, which looks out on the meadow. */
export const Window = steady(function Window() {
  return (
    <svg class="moo-window" viewBox="0 0 200 150" aria-hidden="true">
      <WindowShapes />
    </svg>
  );
});
