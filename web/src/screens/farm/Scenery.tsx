import type { FarmThing } from "../../client/messages.gen";
import { Cloud, Tree } from "../../ui/art/Outdoors";
import { Pin } from "../../ui/art/Pin";
import { Line } from "../../ui/art/parts";
import { stillUrl } from "../../ui/art/still";
import { steady } from "../../ui/steady";

type Scene = FarmThing["scene"];

const DAY = ["#9fd9f6", "#ecf8f4"];
const GREEN = ["#c4e5a0", "#a5d572", "#8cc653"];

/** The sky from top to horizon, then the far hills, the middle ground and the front. */
const COLOURS: Record<Scene, string[]> = {
  yard: [...DAY, ...GREEN],
  pond: [...DAY, "#c4e5a0", "#a5d572", "#74c6ec"],
  garden: [...DAY, "#c4e5a0", "#a5d572", "#b98455"],
  woods: ["#b6e0e4", "#f4f6d8", "#8fc48b", "#86bf68", "#72b05a"],
  playground: [...DAY, "#c4e5a0", "#a5d572", "#f6dfa2"],
  fields: ["#ffd9a8", "#fff4d6", "#f3d271", "#c5d96f", "#a3cc5c"],
  shore: [...DAY, "#8fd3ee", "#f8e3ab", "#6cc3ea"],
  snow: ["#5c6fb8", "#c3c9ee", "#b9cdea", "#d3e3f5", "#bcd5ee"],
};

const HORIZON = 37;
const FRONT = 70;
const SPECKS = [
  [4, 49],
  [27, 45],
  [50, 65],
  [73, 47],
  [96, 64],
  [3, 92],
  [26, 77],
  [50, 96],
  [75, 78],
  [97, 94],
] as const;

/** The shape that `draw` gives, again and again across any screen. */
const repeated = (every: number, draw: (x: number) => string) =>
  Array.from({ length: Math.ceil(3200 / every) }, (_, nth) => draw(nth * every - 1600)).join("");

/** What lies behind a place's things. It is one image, as it never moves. */
export const Scenery = steady(function Scenery({ scene }: { scene: Scene }) {
  const [high, low, far, middle, front] = COLOURS[scene];
  const wet = scene === "pond" || scene === "shore";
  const url = stillUrl(`farm ${scene}`, () => (
    <svg width="100%" height="100%" aria-hidden="true">
      <linearGradient id="sky" x2="0" y2="1">
        <stop stop-color={high} />
        <stop offset="1" stop-color={low} />
      </linearGradient>
      <rect width="100%" height={`${HORIZON + 5}%`} fill="url(#sky)" />
      {[6, 27, 52, 74, 95].map((x, nth) => (
        <Pin key={x} x={x} y={nth % 2 ? 19 : 11} scale={nth % 2 ? 0.45 : 0.65}>
          {scene === "snow" ? (
            <Line d="M0 0h0M70 50h0M-60 70h0M30 120h0M-90-30h0" colour="#fff" width={10} />
          ) : (
            <Cloud opacity={0.7} />
          )}
        </Pin>
      ))}
      <Pin x={50} y={HORIZON}>
        <path
          d={`${scene === "shore" ? "M-1600-34h3200" : `M-1600-26${repeated(400, () => "q100-44 200 0t200 0")}`}V99h-3200z`}
          fill={far}
        />
      </Pin>
      {scene === "yard" &&
        [2, 50, 98].map((x) => (
          <Pin key={x} x={x} y={HORIZON} scale={x === 50 ? 0.5 : 0.75}>
            <Tree />
          </Pin>
        ))}
      <Pin x={50} y={HORIZON}>
        <Skyline scene={scene} />
        <path d={`M-1600 0${repeated(640, () => "q160-14 320 0t320 0")}V2000h-3200z`} fill={middle} />
      </Pin>
      <Pin x={50} y={FRONT}>
        <path
          d={`M-1600 0${repeated(320, () => "q80-16 160 0t160 0")}V2000h-3200z`}
          fill={front}
          stroke={wet ? "#e6f7fd" : "none"}
          stroke-width="6"
        />
      </Pin>
      {SPECKS.map(([x, y], nth) => (
        <Pin key={nth} x={x} y={y}>
          <Speck scene={scene} front={y > FRONT} nth={nth} />
        </Pin>
      ))}
    </svg>
  ));
  return <img class="art-backdrop" src={url} alt="" />;
});

function Skyline({ scene }: { scene: Scene }) {
  if (scene === "woods" || scene === "snow") {
    const firs = repeated(74, (x) => `M${x} 9l20-42h-11l25-44 25 44h-11l20 42z`);
    return <path d={firs} fill={scene === "snow" ? "#93aedb" : "#69ab77"} />;
  }
  if (scene === "yard" || scene === "garden") {
    const posts = repeated(scene === "yard" ? 44 : 20, (x) => `M${x} 9v-40q6-10 12 0V9z`);
    return <path d={`${posts}M-1600-27h3200v6h-3200zM-1600-13h3200v6h-3200z`} fill="#fff8e7" />;
  }
  if (scene === "shore") return <Line d={repeated(130, (x) => `M${x}-18h36`)} colour="#d5f1fb" />;
  if (scene === "fields") return <Line d={repeated(16, (x) => `M${x} 8l4-26`)} colour="#e0b23f" width={4} />;
  return <path d={repeated(150, (x) => `M${x} 9q-6-34 22-30 14-24 36-4 28-2 22 34z`)} fill="#7dbd62" />;
}

function Speck({ scene, front, nth }: { scene: Scene; front: boolean; nth: number }) {
  if (front && (scene === "pond" || scene === "shore"))
    return <Line d="M-20 0q5 6 10 0 5 6 10 0 5 6 10 0 5 6 10 0" colour="#e6f7fd" />;
  if (scene === "snow") return <ellipse rx="26" ry="5" fill="#fff" />;
  if (scene === "shore" || (front && (scene === "garden" || scene === "playground")))
    return <Line d="M-12 0h0M0 5h0M11-2h0" colour={scene === "garden" ? "#94633c" : "#dfbd72"} width={5} />;
  return (
    <>
      <Line d="M-6 0-11-11M0 0v-15M6 0l5-11" colour="#5f9f3c" width={3.5} />
      {nth % 2 === 0 && <circle cy="-18" r="5" fill="#ffc93c" stroke="#fff" stroke-width="4.5" />}
    </>
  );
}
