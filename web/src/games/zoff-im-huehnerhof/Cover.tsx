import type { ComponentChildren } from "preact";
import { Fox } from "../../ui/art/Fox";
import { Grain as Kernel } from "../../ui/art/Grain";
import { Hen } from "../../ui/art/Hen";
import { Raven } from "../../ui/art/Raven";
import { CoopShapes } from "./Coop";
import { Flower, Grain } from "./things";

function At({ x, y, size, children }: { x: number; y: number; size: number; children: ComponentChildren }) {
  return (
    <svg x={x} y={y} width={size} height={size} overflow="visible" aria-hidden="true">
      {children}
    </svg>
  );
}

export const Point = () => <Kernel />;

/** The coop, for the hen who reached it first. */
export function FirstHome() {
  return (
    <svg class="icon" viewBox="-14 -46 340 152" aria-hidden="true">
      <CoopShapes open={false} />
    </svg>
  );
}

const PICKETS = Array.from({ length: 50 }, (_, i) => `M${i * 28 - 500} 170v-52q12-18 25 0v52z`).join("");

/** All that matters is in the viewBox; sky and grass run on beyond it, to fill a box of any shape. */
export function Cover() {
  return (
    <svg class="icon" viewBox="14 0 372 320" aria-hidden="true">
      <rect x="-500" y="-500" width="1400" height="700" fill="#bfe6f7" />
      <path d="M20 30c-24 0-24-30 0-30 2-26 38-32 49-10 15-11 37 0 35 15 25-3 28 25 6 25z" fill="#fff" />
      <At x={270} y={6} size={120}>
        <Fox />
      </At>
      <rect x="-500" y="122" width="1400" height="50" fill="#d8c39c" />
      <path d={PICKETS} fill="#f6e9cd" />
      <rect x="-500" y="165" width="1400" height="700" fill="#8cc653" />
      <ellipse cx="200" cy="268" rx="230" ry="74" fill="#ecd49c" />
      <g transform="translate(16 118) scale(.72)">
        <CoopShapes open={false} />
      </g>
      <At x={130} y={26} size={64}>
        <Raven />
      </At>
      <At x={24} y={160} size={140}>
        <Hen colour="#e8467c" />
      </At>
      <g transform="matrix(-1 0 0 1 400 0)">
        <At x={22} y={160} size={140}>
          <Hen colour="#1f8fe0" />
        </At>
      </g>
      <g transform="scale(1.3)">
        <Grain x={155} y={196} turn={20} />
        <Grain x={140} y={222} turn={-40} />
        <Grain x={168} y={224} turn={50} />
      </g>
      <Flower x={30} y={345} of={3} />
      <Flower x={360} y={352} of={1} />
      <Flower x={-50} y={230} of={1} />
      <Flower x={450} y={220} of={3} />
    </svg>
  );
}
