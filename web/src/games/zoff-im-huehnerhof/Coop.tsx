import type { ComponentChildren } from "preact";
import { Line } from "../../ui/art/parts";
import { type Frame, still } from "../../ui/art/still";
import { steady } from "../../ui/steady";
import { boxStyle } from "./layout";
import "./coop.css";

const SHINGLES = (y: number, x: number, count: number) => `M${x} ${y}${"a16 11 0 0 0 32 0".repeat(count)}z`;

function House() {
  return (
    <>
      <path d="M284 78l42 12v8h-42z" fill="#b57a42" />
      <Line d="M304 85v8M314 88v6" colour="#8a5a30" />
      <rect x="2" y="-4" width="288" height="102" rx="6" fill="#d9503f" />
      <path d="M2 36h288M2 56h288M2 76h288" stroke="#bd3e30" stroke-width="2.5" />
      <path d="M290 0l10 2v88l-10 8z" fill="#a8372b" />
      <rect x="2" y="0" width="288" height="20" fill="#4a3222" opacity=".2" />
      <rect x="291" y="38" width="8" height="50" rx="3" fill="#ffd97a" />
      <rect x="18" y="20" width="72" height="60" rx="12" fill="#fff8e7" />
      <rect x="24" y="26" width="60" height="49" rx="8" fill="#ffd97a" />
      <Line d="M42 80l-3 22M66 80l3 22M41 88h26M40 97h28" colour="#e3ab66" width={4.5} />

      <path d="M116 98V44q0-22 24-22h120q24 0 24 22v54z" fill="#fff8e7" />
      <path d="M122 98V46q0-18 20-18h116q20 0 20 18v52z" fill="#ffd97a" />
      <path d={`M122 98v-8${"l6.5-7 6.5 7".repeat(12)}v8z`} fill="#e9ab3c" />
      <rect x="112" y="95" width="176" height="8" rx="4" fill="#b57a42" />

      <path d={SHINGLES(4, -10, 10)} fill="#3f7f8c" />
      <path d="M10-36h280l20 41H-10z" fill="#3f7f8c" />
      <path d={`${SHINGLES(-11, 6, 9)}M6-10l6-24h276l6 24z`} fill="#529aa6" />
      <path d={SHINGLES(-27, 22, 8)} fill="#6db3bd" />
      <rect x="2" y="-41" width="296" height="15" rx="7.5" fill="#8a5a30" />
    </>
  );
}

function Door({ transform }: { transform?: string }) {
  return (
    <g transform={transform}>
      <path d="M122 95V46q0-18 20-18h57v67z" fill="#e3ab66" />
      <Line d="M142 31v62M161 31v62M180 31v62" colour="#c98d52" width={2} />
      <path d="M161 66c-18-12-8-24 0-15 8-9 18 3 0 15z" fill="#8a5a30" />
      <circle cx="191" cy="70" r="3.5" fill="#6b4526" />
    </g>
  );
}

/** What changes when the coop opens: the side door, the window, the two front doors, and the light from inside. */
const PARTS: { kind: string; frame: Frame; Shapes(): ComponentChildren }[] = [
  {
    kind: "zoff-leaf",
    frame: [290, 36, 10, 54],
    Shapes: () => <rect x="290" y="36" width="10" height="54" rx="3" fill="#e3ab66" />,
  },
  {
    kind: "zoff-leaf",
    frame: [24, 26, 60, 49],
    Shapes: () => (
      <>
        <rect x="24" y="26" width="60" height="49" rx="8" fill="#a9def5" />
        <Line d="M33 42l9-9M63 42l9-9" colour="#fff" />
        <Line d="M54 26v49M24 51h60" colour="#fff8e7" width={5} />
      </>
    ),
  },
  { kind: "zoff-leaf", frame: [122, 28, 77, 67], Shapes: () => <Door /> },
  {
    kind: "zoff-leaf zoff-leaf-right",
    frame: [201, 28, 77, 67],
    Shapes: () => <Door transform="matrix(-1 0 0 1 400 0)" />,
  },
  {
    kind: "zoff-light",
    frame: [14, 22, 330, 128],
    Shapes: () => (
      <g fill="#fff3a6">
        <path d="M136 95V50q0-14 16-14h96q16 0 16 14v45z" />
        <path d="M120 103h160l16 47H104zM24 98h60l10 52H14zM300 36l44-14v76l-44-8z" opacity=".45" />
      </g>
    ),
  },
];

/** The coop for use inside a picture's `<svg>`: 300 wide, with its foot at 100. */
export function CoopShapes({ open }: { open: boolean }) {
  return (
    <g class="zoff-coop" data-open={open}>
      <House />
      {PARTS.map(({ kind, frame, Shapes }) => (
        <g key={frame.join()} class={kind}>
          <Shapes />
        </g>
      ))}
    </g>
  );
}

const HOUSE: Frame = [-12, -42, 340, 148];
const StillHouse = still(HOUSE, House);

function Layer({ kind = "", frame, children }: { kind?: string; frame: Frame; children: ComponentChildren }) {
  const [x, y, width, height] = frame;
  const box = boxStyle([x / 100, y / 100, width / 100, height / 100]);
  return (
    <svg class={`zoff-thing ${kind}`} style={box} viewBox={frame.join(" ")} aria-hidden="true">
      {children}
    </svg>
  );
}

/** The coop on its three squares. Each part is a layer, so that it opens for the fox without being painted again. */
export const Coop = steady(function Coop({ open }: { open: boolean }) {
  return (
    <div class="zoff-coop" data-open={open}>
      <Layer frame={HOUSE}>
        <StillHouse />
      </Layer>
      {PARTS.map(({ kind, frame, Shapes }) => (
        <Layer key={frame.join()} kind={kind} frame={frame}>
          <Shapes />
        </Layer>
      ))}
    </div>
  );
});
