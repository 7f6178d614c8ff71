import { BarnShapes } from "./Barn";
import { Pin } from "./Pin";
import { Cheek, Eye, Line, Pair } from "./parts";

type Places = [x: number, y: number, scale: number][];

const CLOUDS: Places = [
  [12, 14, 1],
  [42, 11, 0.6],
  [68, 30, 0.75],
  [28, 38, 0.5],
];
const FLOWERS: Places = [
  [4, 88, 1.1],
  [13, 95, 1.3],
  [27, 90, 0.9],
  [44, 97, 1.1],
  [63, 92, 0.9],
  [78, 97, 1.3],
  [88, 87, 1],
  [96, 94, 1.2],
];
const TUFTS: Places = [
  [8, 80, 1],
  [21, 85, 1],
  [36, 93, 1.2],
  [53, 86, 1],
  [71, 88, 1.1],
  [94, 79, 1],
  [3, 45, 1],
  [97, 52, 1],
  [6, 64, 1],
  [91, 36, 0.8],
];

/** Sky, hills and grass. The farm adds sun, barn and fence; without them it is the meadow, with a higher horizon. */
export function Outdoors({ farm }: { farm: boolean }) {
  const ground = farm ? 62 : 24;
  return (
    <>
      <linearGradient id="art-sky" x2="0" y2="1">
        <stop stop-color="#a5dcf6" />
        <stop offset="1" stop-color="#e9f7f6" />
      </linearGradient>
      <rect width="100%" height={`${ground + 4}%`} fill="url(#art-sky)" />
      {farm && (
        <Pin x={88} y={13}>
          <Sun />
        </Pin>
      )}
      {CLOUDS.map(([x, y, scale]) => (
        <Pin key={x} x={x} y={farm ? y : 3 + y / 6} scale={farm ? scale : scale * 0.7}>
          <Cloud opacity={0.92} />
        </Pin>
      ))}
      <Pin x={50} y={ground}>
        <path
          d="M-1600 0q300-130 600-40t520-40q160-50 330 20 150 50 330-20t420 20 1000 0V200h-3200z"
          fill="#bfe29a"
        />
        <path d="M-1600-20q500 20 800-10t560 10q160 24 380-14t560 0 900 10V300h-3200z" fill="#a5d572" />
      </Pin>
      <Pin x={5} y={ground + 1} scale={farm ? 1.25 : 0.7}>
        <Tree />
      </Pin>
      <Pin x={20} y={ground - 1} scale={farm ? 0.75 : 0.45} wide>
        <Tree />
      </Pin>
      <Pin x={97} y={ground} scale={farm ? 0.9 : 0.6} wide={farm}>
        <Tree />
      </Pin>
      {farm && (
        <Pin x={80} y={ground + 2} scale={1.15}>
          <ellipse rx="120" ry="9" fill="#8cc653" />
          <g transform="translate(-100 -180)">
            <BarnShapes />
          </g>
        </Pin>
      )}
      <rect y={`${ground + 10}%`} width="100%" height="100%" fill="#8cc653" />
      <Pin x={50} y={ground + 10}>
        {farm && <Fence />}
        <path d="M-1600-4q500-8 900 0t700-2 700 0 900 0V40h-3200z" fill="#8cc653" />
      </Pin>
      {TUFTS.filter(([, y]) => y > ground + 12).map(([x, y, scale]) => (
        <Pin key={x} x={x} y={y} scale={scale}>
          <Line d="M-6 0-11-11M0 0v-16M6 0l5-11" colour="#74b243" width={4} />
        </Pin>
      ))}
      {FLOWERS.map(([x, y, scale], i) => (
        <Pin key={x} x={x} y={y} scale={farm ? scale : scale * 0.7}>
          <Line d="M0 0v-20" colour="#62a038" />
          {[0, 72, 144, 216, 288].map((turn) => (
            <circle
              key={turn}
              cy="-29"
              r="5.5"
              transform={`rotate(${turn} 0 -22)`}
              fill={i % 3 ? "#fff" : "#ffb3c1"}
            />
          ))}
          <circle cy="-22" r="4.5" fill="#ffc93c" />
        </Pin>
      ))}
    </>
  );
}

function Sun() {
  return (
    <>
      {Array.from({ length: 12 }, (_, i) => (
        <rect
          key={i}
          x="-5"
          y="-76"
          width="10"
          height="19"
          rx="5"
          fill="#ffd968"
          transform={`rotate(${i * 30})`}
        />
      ))}
      <circle r="48" fill="#ffc93c" />
      <Pair x={0}>
        <Eye x={-17} y={-6} r={7} mood="happy" />
        <Cheek x={-29} y={10} r={9} />
      </Pair>
      <Line d="M-12 13q12 13 24 0" />
    </>
  );
}

export function Tree() {
  return (
    <>
      <path d="M-15 0q7-30 5-80h20Q8-30 15 0z" fill="#a06c40" />
      <path
        d="M-36-56c-44 0-50-56-20-68-4-56 70-70 88-28 40 0 50 44 30 58 8 34-24 44-36 36-16 12-46 12-62 2z"
        fill="#58a348"
      />
      <path
        d="M-36-74c-32 0-38-40-12-48-4-48 60-60 76-22 30 0 36 34 14 44-4 26-50 40-78 26z"
        fill="#6db853"
      />
      {[
        [-30, -100],
        [4, -134],
        [34, -92],
        [-2, -78],
      ].map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="7" fill="#e8604c" />
      ))}
    </>
  );
}

function Fence() {
  const posts = Array.from({ length: 60 }, (_, i) => `M${i * 54 - 1600} 10v-62q8-14 16 0v62z`).join("");
  return (
    <>
      <Line d="M-1600-42h3200M-1600-23h3200" colour="#ecdcc0" width={8} />
      <path d={posts} fill="#fff8e7" />
    </>
  );
}

export function Cloud({ opacity }: { opacity: number }) {
  return (
    <path
      d="M-62 24c-30 0-30-40 0-39 2-34 50-42 64-14 20-14 48 0 46 20 32-4 36 33 8 33z"
      fill="#fff"
      opacity={opacity}
    />
  );
}
