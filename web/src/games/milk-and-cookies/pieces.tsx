/** The drawings. A `…Shape` goes inside an `<svg>`; the others fill their box. */

import { Hand } from "../../ui/art/Hand";
import { still } from "../../ui/art/still";
import { steady } from "../../ui/steady";

const CHIPS = [
  [-18, -19, 7.5],
  [13, -25, 5.5],
  [25, 2, 7],
  [-2, 1, 6],
  [-26, 13, 5.5],
  [4, 27, 7.5],
] as const;

/** A cookie 100 wide, centred on the origin. */
export function CookieShape() {
  return (
    <>
      <circle r="49" fill="#b9742f" />
      <path
        d="M0-46q14-2 24 6 13 5 17 19 7 11 4 24-1 14-12 23-9 11-24 12-14 4-26-3-14-4-21-16-9-11-8-24-1-14 9-24 7-12 20-14 8-4 17-3z"
        fill="#eab366"
      />
      <path d="M-35-14q6-19 26-24" fill="none" stroke="#f8d699" stroke-width="5" stroke-linecap="round" />
      {CHIPS.map(([x, y, r]) => (
        <rect
          key={x}
          x={x - r}
          y={y - r}
          width={2 * r}
          height={2 * r}
          rx={r * 0.7}
          fill="#5d3319"
          transform={`rotate(${x * 3} ${x} ${y})`}
        />
      ))}
    </>
  );
}

/** What a dunked cookie brings up. */
function MilkShape() {
  const drip = "M-49 4q12-11 24 0t25 0 24 0 25 0A49 49 0 0 1 8 49q2 13-6 13t-6-13A49 49 0 0 1-49 4z";
  return <path d={drip} fill="#fff" stroke="#bcd9ea" stroke-width="2" />;
}

const Baked = still([-50, -50, 100, 100], ({ turn }: { turn: number }) => (
  <g transform={`rotate(${turn})`}>
    <CookieShape />
  </g>
));

/** The `nth` cookie of a heap, `size` wide. Neighbours lie differently. */
export function Heaped({
  nth,
  x = 0,
  y = 0,
  size = 100,
}: {
  nth: number;
  x?: number;
  y?: number;
  size?: number;
}) {
  return <Baked turn={(nth % 3) * 110} at={[x - size / 2, y - size / 2, size, size]} />;
}

export const Cookie = steady(function Cookie({ milky = false }: { milky?: boolean }) {
  return (
    <svg class="icon" viewBox="-50 -50 100 100" overflow="visible" aria-hidden="true">
      <Baked turn={0} />
      {milky && <MilkShape />}
    </svg>
  );
});

/** Two gloved paws on the rim of a `Cookie` in the same box. */
export const Grip = steady(function Grip({ colour }: { colour: string }) {
  return (
    <svg class="icon mc-grip" viewBox="-50 -50 100 100" overflow="visible" aria-hidden="true">
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1) translate(44 -24) rotate(35)`} stroke-linecap="round">
          <rect x="-15" y="-23" width="30" height="16" rx="7" fill={colour} />
          <rect
            x="-17"
            y="-13"
            width="34"
            height="32"
            rx="15"
            fill="#fffdf8"
            stroke="#c9a883"
            stroke-width="3"
          />
          <path d="M-6 8v9M6 8v9" stroke="#c9a883" stroke-width="3" />
        </g>
      ))}
    </svg>
  );
});

/** A glass is 100 by 145, in two parts so that a cookie can go down between them. */
export function GlassBackShape() {
  return (
    <>
      <ellipse cx="52" cy="138" rx="42" ry="8" fill="#4a3222" fill-opacity="0.18" />
      <ellipse cx="50" cy="15" rx="45" ry="12" fill="#a9d8f0" stroke="#4f9cc9" stroke-width="3.5" />
    </>
  );
}

export function GlassFrontShape() {
  const body = "M5 15a45 12 0 0 0 90 0L84 130q-2 11-34 11t-34-11z";
  return (
    <>
      <path d={body} fill="#d6eefa" />
      <path d="M11 44q10-5 20 1t20 1 20-2 18-2l-8 80q-2 8-31 8t-31-8z" fill="#fff" />
      <path d="M78 42q6-1 11 0l-8 80q-1 4-11 6z" fill="#e9f1f5" />
      <path
        d="M10 62c10-8 24-4 22 7-1 7-8 6-9 13s-7 9-11 6zM88 88c-8-6-20-4-19 4 1 6-8 8-5 16s14 8 21 6zM28 134c-5-10 2-19 11-16 7 2 14 0 16 7s-3 10-5 11q-13 0-22-2z"
        fill="#8a5a3c"
      />
      <path d="M52 66c4-8 17-6 17 2s-7 12-13 10-7-7-4-12zM36 98c2-6 11-5 11 1s-13 8-11-1z" fill="#c98d52" />
      <path d="M16 30l1 7" stroke="#fff" stroke-width="5" stroke-linecap="round" />
      <path d={body} fill="none" stroke="#4f9cc9" stroke-width="3.5" stroke-linejoin="round" />
    </>
  );
}

const JAR_ROWS = [4, 3, 4, 3, 3];
const JAR_SPOTS = JAR_ROWS.flatMap((length, row) =>
  Array.from({ length }, (_, n) => [60 + (n - (length - 1) / 2) * 23.5, 129 - row * 19.5] as const),
);

/** The jar, 120 by 150. With a null `count` a paper wrapper hides what is in it. */
export function JarShape({ count }: { count: number | null }) {
  const body = "M28 22h64v8q22 8 22 32v62q0 22-22 22H28q-22 0-22-22V62q0-24 22-32z";
  return (
    <>
      <ellipse cx="62" cy="144" rx="56" ry="8" fill="#4a3222" fill-opacity="0.18" />
      <path d={body} fill="#e7f6fb" fill-opacity="0.93" />
      {JAR_SPOTS.slice(0, count ?? 0).map(([x, y], nth) => (
        <Heaped key={nth} nth={nth} x={x} y={y} size={24.5} />
      ))}
      <path d={body} fill="none" stroke="#6fb0cf" stroke-width="3.5" stroke-linejoin="round" />
      <path
        d="M15 84V64q0-13 9-20"
        fill="none"
        stroke="#fff"
        stroke-width="5"
        stroke-linecap="round"
        stroke-opacity="0.85"
      />
      {count === null && (
        <g class="mc-drop">
          <path d={body} fill="#d3e6ef" stroke="#6fb0cf" stroke-width="3.5" stroke-linejoin="round" />
          <path d="M8 58h104v66H8z" fill="#f6e3bd" />
          <g transform="translate(-20 18) scale(0.8)">
            <QuestionShape colour="#b9742f" />
          </g>
        </g>
      )}
      <g class="mc-lid">
        <circle cx="60" cy="8" r="8" fill="#b93c2e" />
        <rect x="21" y="11" width="78" height="16" rx="8" fill="#d9503f" />
        <path d="M31 17h22" stroke="#f08c7c" stroke-width="3.5" stroke-linecap="round" />
      </g>
    </>
  );
}

/** Milk leaping from a glass whose mouth is at (50, 15). */
export function SplashShape() {
  return (
    <g fill="#fff" stroke="#7fbfe0" stroke-width="2.5" stroke-linejoin="round">
      <path d="M12 20Q4-2-12-12q-6-12 7-11 13 5 21 17-1-14-4-27 2-13 12-3 5 12 10 26 16 12 32 0 5-14 10-26 10-10 12 3-3 13-4 27 8-12 21-17 13-1 7 11Q96-2 88 20q-38 14-76 0z" />
      <circle cx="-16" cy="-42" r="7" />
      <circle cx="12" cy="-58" r="6" />
      <circle cx="90" cy="-60" r="7" />
      <circle cx="118" cy="-40" r="6" />
    </g>
  );
}

/** The spring that throws a cookie out of a dry glass, rising from (50, 30). */
export function SpringShape() {
  const coil = "M50 34l-22-9 44-10-44-10 44-10-44-10 44-10-22-7";
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d={coil} stroke="#55606b" stroke-width="9" />
      <path d={coil} stroke="#cfd8df" stroke-width="4" />
      <path d="M26-35h48" stroke="#d9503f" stroke-width="10" />
      <path d="M8-4l-14-4M10-22l-12-10M92-4l14-4M90-22l12-10" stroke="#f5a300" stroke-width="5" />
    </g>
  );
}

/** A ringing cowbell, about 70 wide, centred on the origin. */
export function BellShape() {
  return (
    <>
      <g class="mc-swing">
        <path d="M-8-24v-9h16v9" fill="none" stroke="#8a5a1c" stroke-width="5" stroke-linejoin="round" />
        <circle cy="26" r="7" fill="#8a5a1c" />
        <path
          d="M-12-25h24q6 0 7 7l7 36q1 6-5 6h-42q-6 0-5-6l7-36q1-7 7-7z"
          fill="#ffc93c"
          stroke="#c98a12"
          stroke-width="3"
        />
        <path d="M-10-15l-5 28" stroke="#fff0b8" stroke-width="4" stroke-linecap="round" />
      </g>
      <path
        d="M-31-16q-6 9-5 19M31-16q6 9 5 19"
        fill="none"
        stroke="#f28a1a"
        stroke-width="4"
        stroke-linecap="round"
      />
    </>
  );
}

/** An arrow that comes round again, about 70 wide, centred on the origin. */
export function AgainShape({ colour }: { colour: string }) {
  return (
    <g stroke={colour} stroke-width="7" stroke-linecap="round" stroke-linejoin="round">
      <path d="M31 12A33 33 0 1 1 22-25" fill="none" />
      <path d="M31-15l-2-16-14 12z" fill={colour} stroke-width="5" />
    </g>
  );
}

function QuestionShape({ colour }: { colour: string }) {
  const mark = "M86 76c0-19 30-19 29 0-1 12-15 11-15 24m0 16v.1";
  return <path d={mark} fill="none" stroke={colour} stroke-width="9" stroke-linecap="round" />;
}

/** Two hands hold a dome over a plate, in the place's units. A question mark stands for what lies beneath. */
export const DomeShape = still([-20, 0, 240, 180], ({ colour }: { colour: string }) => {
  return (
    <>
      <ellipse cx="100" cy="112" rx="76" ry="32" fill="#8fa3b0" />
      <circle cx="100" cy="38" r="9" fill={colour} />
      <path d="M29 108c0-88 142-88 142 0 0 39-142 39-142 0z" fill="#d5e0e7" />
      <path d="M44 96q4-28 28-38" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round" />
      <QuestionShape colour={colour} />
      {["", "matrix(-1 0 0 1 200 0)"].map((mirror) => (
        <g key={mirror} transform={`${mirror} translate(100 0) scale(-1 1) translate(82 122) rotate(-42)`}>
          <svg x="-32" y="-76" width="58" height="76" overflow="visible" aria-hidden="true">
            <Hand colour={colour} />
          </svg>
        </g>
      ))}
    </>
  );
});

const SIGNS = {
  swap: "M-24-12h46m-12-12 13 12-13 12M24 14h-46m12-12-13 12 13 12",
  keep: "M-22 2l15 16 29-34",
  dry: "M-18-18l36 36m0-36-36 36",
};

/** A round sign: take this plate, keep this plate, or this glass is dry. */
export const Sign = steady(function Sign({ kind, colour }: { kind: keyof typeof SIGNS; colour: string }) {
  return (
    <svg class={`mc-sign mc-sign-${kind}`} viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="46" fill={colour} stroke="#fff" stroke-width="7" />
      <path
        d={SIGNS[kind]}
        fill="none"
        stroke="#fff"
        stroke-width="9"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
});
