import type { ComponentChildren } from "preact";
import type { Setup } from "../../shared/game";
import { At, Leaflet } from "../../shared/rules/Leaflet";
import { Farmer } from "../../ui/art/Farmer";
import { Fox } from "../../ui/art/Fox";
import { Hen } from "../../ui/art/Hen";
import { Line } from "../../ui/art/parts";
import { Raven } from "../../ui/art/Raven";
import { CoopShapes } from "./Coop";
import { Cover } from "./Cover";
import { wordingFor } from "./leaflet/wording";
import type { Rules as Options } from "./Options";
import { Caterpillar, Feather, Flower, Grain, Grains } from "./things";

/** More slats than this would be too thin to count. */
const MOST_SLATS = 20;

export function Rules({ options }: Setup<Options>) {
  return <Leaflet Cover={Cover} t={wordingFor(options)} pictures={picturesFor(options)} />;
}

/** A square of the yard, with its middle at `x`. */
function Patch({ x, y = 84, children }: { x: number; y?: number; children?: ComponentChildren }) {
  return (
    <g transform={`translate(${x} ${y}) scale(.7)`}>
      <rect x="-38" y="-38" width="76" height="76" rx="10" fill="#ecd08f" />
      {children}
    </g>
  );
}

/** A slat for the raven to start on, and one for each hop. The last has the blue line. */
function Slats({ from, hops }: { from: number; hops: number }) {
  const count = Math.min(hops + 1, MOST_SLATS);
  const step = (230 - from) / count;
  const width = Math.min(step * 0.75, 22);
  return (
    <>
      <Line d={`M${from + step / 2} 92H${230 - step / 2}`} colour="#b57a42" width={6} />
      {Array.from({ length: count }, (_, slat) => (
        <rect
          key={slat}
          data-testid="slat"
          x={from + (slat + 0.5) * step - width / 2}
          y="72"
          width={width}
          height="48"
          rx="4"
          fill="#e3ab66"
        />
      ))}
      <Line d={`M${230 - step / 2} 76v40`} colour="#2f7fb5" width={Math.min(6, width * 0.6)} />
    </>
  );
}

const picturesFor = ({ slats }: Options) => ({
  throw: () => (
    <>
      <At x={6} y={10} size={104}>
        <Farmer />
      </At>
      <path
        d="M96 32Q160-10 192 52"
        fill="none"
        stroke="#4a3222"
        stroke-width="3"
        stroke-linecap="round"
        stroke-dasharray="1 9"
      />
      <Patch x={196}>
        <Grain />
      </Patch>
    </>
  ),
  walk: () => (
    <>
      <Patch x={120} y={30}>
        <Flower x={-16} y={-6} of={2} />
        <Flower x={16} y={6} of={2} />
      </Patch>
      {[62, 120, 178].map((x) => (
        <Patch key={x} x={x} y={88} />
      ))}
      <At x={34} y={56} size={56}>
        <Hen />
      </At>
      <Line d="M92 92q14-22 28 0 28-26 56 0m-11-1 11 1-1-11" />
    </>
  ),
  peck: () => (
    <>
      <Patch x={62} />
      <Patch x={120}>
        <Grains count={3} />
      </Patch>
      <Patch x={178}>
        <Caterpillar />
        <Grain y={-22} />
      </Patch>
      <At x={28} y={26} size={80}>
        <Hen pose="peck" />
      </At>
    </>
  ),
  raven: () => (
    <>
      <Patch x={36}>
        <Feather />
      </Patch>
      <Slats from={70} hops={slats} />
      <At x={105} y={8} size={66}>
        <Raven />
      </At>
    </>
  ),
  fox: () => (
    <>
      <At x={80} y={0} size={90}>
        <Fox />
      </At>
      <Slats from={10} hops={slats} />
      <At x={204 - 110 / Math.min(slats + 1, MOST_SLATS)} y={22} size={52}>
        <Raven />
      </At>
    </>
  ),
  home: () => (
    <>
      <g transform="translate(70 52) scale(.5)">
        <CoopShapes open />
      </g>
      <At x={6} y={46} size={62}>
        <Hen pose="hop" />
      </At>
    </>
  ),
});
