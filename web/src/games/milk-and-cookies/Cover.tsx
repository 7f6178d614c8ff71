import { Cow } from "../../ui/art/Cow";
import { CookieShape, GlassBackShape, GlassFrontShape, JarShape, SplashShape } from "./pieces";

const STRIPES = Array.from({ length: 15 }, (_, n) => `M${n * 60 - 245} 190h30v300h-30z`).join("");
const BANDS = Array.from({ length: 6 }, (_, n) => `M-250 ${190 + n * 52}h900v26h-900z`).join("");

/** The cow at her picnic. The sky and the cloth run on past the viewBox, to fill a box of any shape. */
export function Cover() {
  return (
    <svg class="icon" viewBox="20 0 360 300" aria-hidden="true">
      <path d="M-250-200h900v400h-900z" fill="#b5e2f7" />
      <path
        d="M-20 70c-22 0-22-28 0-28 2-24 36-28 46-9 24-8 44 37 10 37zM330 52c-18 0-18-22 0-22 2-20 30-24 38-8 22-6 36 30 8 30z"
        fill="#fff"
      />
      <path d="M-250 150q200-60 380-5t520-25v80h-900z" fill="#a5d572" />
      <svg x="108" y="2" width="184" height="200" overflow="visible" aria-hidden="true">
        <Cow />
      </svg>
      <path d="M-250 190h900v310h-900z" fill="#fff8e7" />
      <path d={STRIPES} fill="#e8604c" opacity="0.35" />
      <path d={BANDS} fill="#e8604c" opacity="0.35" />
      <g transform="translate(30 146) scale(0.88)">
        <JarShape count={17} />
      </g>
      <g transform="translate(276 160) scale(0.85)">
        <GlassBackShape />
        <SplashShape />
        <g transform="translate(50 -6) scale(0.7)">
          <CookieShape />
        </g>
        <GlassFrontShape />
      </g>
      <ellipse cx="205" cy="256" rx="60" ry="32" fill="#c5d6e0" />
      <ellipse cx="205" cy="253" rx="60" ry="31" fill="#fff" />
      {["184 254", "226 254", "205 234"].map((spot) => (
        <g key={spot} transform={`translate(${spot}) scale(0.42)`}>
          <CookieShape />
        </g>
      ))}
    </svg>
  );
}
