const SOLID = {
  play: "M8 5l11 7-11 7z",
  home: "M12 3.5l-8.5 8H6V20h3.5v-6h5v6H18v-8.5h2.5z",
};

const LINES = {
  plus: "M12 5v14M5 12h14",
  cross: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  tick: "M5 13l5 5 9-11",
  again: "M19 14a7.3 7.3 0 1 1-1.5-6.5L19.5 9.5M20 4v5.8h-5.8",
  more: "M4.5 12h.5M11.75 12h.5M19 12h.5",
};

const PATHS = { ...SOLID, ...LINES };

/** A plain sign in the colour of the text round it. */
export function Glyph({ name }: { name: keyof typeof PATHS }) {
  const solid = name in SOLID;
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={PATHS[name]}
        fill={solid ? "currentColor" : "none"}
        stroke="currentColor"
        stroke-width={solid ? 2.2 : 3.4}
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
