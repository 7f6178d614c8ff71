import type { ComponentChildren } from "preact";
import type { Setup } from "../../shared/game";
import { At, Leaflet } from "../../shared/rules/Leaflet";
import { Cow } from "../../ui/art/Cow";
import { Hand } from "../../ui/art/Hand";
import { Cover } from "./Cover";
import { wordingFor } from "./leaflet/wording";
import type { Rules as Options } from "./Options";
import {
  BellShape,
  CookieShape,
  GlassBackShape,
  GlassFrontShape,
  JarShape,
  SplashShape,
  SpringShape,
} from "./pieces";

export function Rules({ options }: Setup<Options>) {
  return <Leaflet Cover={Cover} t={wordingFor(options)} pictures={picturesFor(options)} />;
}

function Glass({ x, children }: { x: number; children?: ComponentChildren }) {
  return (
    <g transform={`translate(${x} 44) scale(.48)`}>
      <GlassBackShape />
      {children}
      <GlassFrontShape />
    </g>
  );
}

function Treat({ x, y, scale = 0.3 }: { x: number; y: number; scale?: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <CookieShape />
    </g>
  );
}

const ON_PLATE = [
  [-20, 4],
  [20, 4],
  [0, 10],
  [-10, -10],
  [12, -10],
] as const;

function Plate({ x, count }: { x: number; count: number }) {
  return (
    <>
      <ellipse cx={x} cy="80" rx="46" ry="28" fill="#fff" stroke="#9fbdd0" stroke-width="3" />
      {ON_PLATE.slice(0, count).map(([dx, dy]) => (
        <Treat key={dx} x={x + dx} y={78 + dy} scale={0.26} />
      ))}
    </>
  );
}

/** The steps that this table's game has. */
function picturesFor({ simple, cowbell }: Options) {
  const { dunk, boing, moo, bell, swap, treats, end, five } = PICTURES;
  const ringing = simple ? { treats } : { bell, swap };
  return { dunk, boing, moo, ...(cowbell > 0 && ringing), ...(simple ? { five } : { end }) };
}

const CROWN = "l-4-28 14 12 10-18 10 18 14-12-4 28z";

const PICTURES = {
  dunk: () => (
    <>
      {[12, 68, 124, 180].map((x) => (
        <Glass key={x} x={x} />
      ))}
      <Treat x={92} y={24} />
      <At x={125} y={66} size={52}>
        <Hand pose="point" />
      </At>
    </>
  ),
  boing: () => (
    <>
      <Glass x={60}>
        <SpringShape />
      </Glass>
      <Treat x={124} y={22} />
      <g transform="translate(145 30) scale(.55)">
        <JarShape count={12} />
      </g>
    </>
  ),
  moo: () => (
    <>
      <At x={25} y={10} size={110}>
        <Cow pose="moo" />
      </At>
      <Glass x={150}>
        <SplashShape />
        <Treat x={50} y={-6} scale={0.7} />
      </Glass>
    </>
  ),
  bell: () => (
    <>
      <g transform="translate(60 62) scale(1.3)">
        <BellShape />
      </g>
      <Plate x={172} count={3} />
      <At x={130} y={28} size={84}>
        <Hand />
      </At>
    </>
  ),
  swap: () => (
    <>
      <Plate x={54} count={1} />
      <Plate x={186} count={4} />
      <g
        transform="translate(120 36)"
        stroke="#f28a1a"
        stroke-width="7"
        stroke-linecap="round"
        stroke-linejoin="round"
        fill="none"
      >
        <path d="M-24-12h46m-10-10 11 10-11 10M24 14h-46m10-10-11 10 11 10" />
      </g>
    </>
  ),
  end: () => (
    <>
      <g transform="translate(30 20) scale(.6)">
        <JarShape count={0} />
      </g>
      <Plate x={170} count={5} />
      <path d={`M150 44${CROWN}`} fill="#ffc93c" />
    </>
  ),
  treats: () => (
    <>
      <g transform="translate(50 62) scale(1.3)">
        <BellShape />
      </g>
      <Plate x={172} count={3} />
      <Treat x={128} y={24} />
      <Treat x={168} y={28} />
    </>
  ),
  five: () => (
    <>
      <Plate x={120} count={5} />
      <path d={`M100 44${CROWN}`} fill="#ffc93c" />
    </>
  ),
};
