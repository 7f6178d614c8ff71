import { steady } from "../steady";

const SPEAKER = "M3 9.8h3L10.5 6v12L6 14.2H3z";

/** Each sign's filled shapes, its lines, and the width of both outlines. */
const SIGNS = {
  play: ["M8 5l11 7-11 7z", "", 2.2],
  pause: ["M7 5.5h2.4v13H7zM14.6 5.5H17v13h-2.4z", "", 2.2],
  home: ["M12 3.5l-8.5 8H6V20h3.5v-6h5v6H18v-8.5h2.5z", "", 2.2],
  sound: [SPEAKER, "M14.8 9.3a4 4 0 0 1 0 5.4M18.2 6a8.6 8.6 0 0 1 0 12", 2.2],
  silence: [SPEAKER, "M15.5 9l6 6M21.5 9l-6 6", 2.2],
  options: [
    "M8 3.4a1.8 1.8 0 1 0 .01 0zM16 10.2a1.8 1.8 0 1 0 .01 0zM10 17a1.8 1.8 0 1 0 .01 0z",
    "M3.5 5.2h17M3.5 12h17M3.5 18.8h17",
    2,
  ],
  link: ["M12 17.6a1 1 0 1 0 .01 0z", "M2.5 9a13.4 13.4 0 0 1 19 0M6.5 13.2a7.8 7.8 0 0 1 11 0", 2.4],
  plus: ["", "M12 5v14M5 12h14", 3.4],
  cross: ["", "M6.5 6.5l11 11M17.5 6.5l-11 11", 3.4],
  tick: ["", "M5 13l5 5 9-11", 3.4],
  again: ["", "M19 14a7.3 7.3 0 1 1-1.5-6.5l2 2M20 4v5.8h-5.8", 3.4],
  more: ["", "M4.5 12h.5M11.75 12h.5M19 12h.5", 4],
} as const;

/** A plain sign in the colour of the text round it. */
export const Glyph = steady(function Glyph({ name }: { name: keyof typeof SIGNS }) {
  const [shapes, lines, width] = SIGNS[name];
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <g stroke="currentColor" stroke-width={width} stroke-linecap="round" stroke-linejoin="round">
        <path d={shapes} fill="currentColor" />
        <path d={lines} fill="none" />
      </g>
    </svg>
  );
});
