import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "./parts.css";

/** What every drawing takes: a class for its `<svg>`, by which the caller sizes and places it. */
export interface ArtProps {
  class?: string | undefined;
}

export const INK = "#4a3222";

interface FigureProps extends ArtProps {
  name: string;
  /** Width and height of the viewBox. Moving parts may reach a little beyond it. */
  size: [number, number];
  pose?: string;
  children: ComponentChildren;
}

const FIDGET_MS = 1300;
const REST_MS = 3000;

let figures = 0;

/**
 * Sets `data-fidget` for a moment now and then, every other time to "more". Idle motions hang on it, because
 * an endless animation of an SVG part costs style and layout work in every frame, even while it holds still.
 * For the same reason, none starts while a board acts out a move or is covered.
 */
function useFidget() {
  const figure = useRef<SVGSVGElement>(null);
  useEffect(() => {
    // Each figure has its own rhythm, so that a yard of hens does not blink as one.
    let count = figures++;
    const lag = (count * 1700) % REST_MS;
    let timer = setTimeout(fidget, REST_MS / 3 + lag);
    function fidget() {
      if (!figure.current?.closest("[data-acting], [inert]"))
        figure.current?.setAttribute("data-fidget", count++ % 2 ? "more" : "");
      timer = setTimeout(rest, FIDGET_MS);
    }
    function rest() {
      figure.current?.removeAttribute("data-fidget");
      timer = setTimeout(fidget, REST_MS + lag / 3);
    }
    return () => clearTimeout(timer);
  }, []);
  return figure;
}

/** The `<svg>` of one character. Its style sheet selects on `.art-NAME` and `data-pose`. */
export function Figure({ name, size, pose, class: extra = "", children }: FigureProps) {
  const figure = useFidget();
  return (
    <svg
      ref={figure}
      aria-hidden="true"
      class={`art art-${name} ${extra}`}
      viewBox={`0 0 ${size[0]} ${size[1]}`}
      data-pose={pose}
    >
      {children}
    </svg>
  );
}

/** A round-ended stroke, for limbs, whiskers and smiles. */
export function Line({ d, colour = INK, width = 3 }: { d: string; colour?: string; width?: number }) {
  return (
    <path
      d={d}
      fill="none"
      stroke={colour}
      stroke-width={width}
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  );
}

interface Spot {
  x: number;
  y: number;
  r: number;
}

interface EyeProps extends Spot {
  /** "happy" and "asleep" are shut. */
  mood?: "open" | "happy" | "asleep";
  /** Gives the eye a white, and turns the pupil from left (-1) to right (1). */
  look?: number;
}

/** A shining eye that blinks now and then. */
export function Eye({ x, y, r, mood = "open", look }: EyeProps) {
  if (mood !== "open") {
    const bow = mood === "happy" ? -1.4 * r : 1.1 * r;
    return <Line d={`M${x - r} ${y - bow / 5}q${r} ${bow} ${2 * r} 0`} width={r * 0.45} />;
  }
  const px = x + (look ?? 0) * r * 0.3;
  return (
    <g class="a-eye">
      {look !== undefined && <ellipse cx={x} cy={y} rx={r * 1.4} ry={r * 1.55} fill="#fff" />}
      <ellipse cx={px} cy={y} rx={r} ry={r * 1.18} fill="#38241a" />
      <circle cx={px + r * 0.3} cy={y - r * 0.45} r={r * 0.38} fill="#fff" />
      <circle cx={px - r * 0.35} cy={y + r * 0.5} r={r * 0.17} fill="#fff" />
    </g>
  );
}

export function Cheek({ x, y, r }: Spot) {
  return <ellipse cx={x} cy={y} rx={r} ry={r * 0.72} fill="#ff9fa3" fill-opacity=".88" />;
}

/** Draws its children, and again mirrored about the upright line at `x`. */
export function Pair({ x, children }: { x: number; children: ComponentChildren }) {
  return (
    <>
      {children}
      <g transform={`matrix(-1 0 0 1 ${2 * x} 0)`}>{children}</g>
    </>
  );
}
