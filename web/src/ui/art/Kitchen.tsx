import { Pin } from "./Pin";
import { Line } from "./parts";
import { WindowShapes } from "./Window";

/** A farm kitchen's wall: striped paper above, tiles below, and its few things kept to the upper corners. */
export function Kitchen() {
  return (
    <>
      <pattern id="art-paper" width="64" height="64" patternUnits="userSpaceOnUse">
        <path d="M0 0h64v64H0z" fill="#fdeecb" />
        <path d="M0 0h32v64H0z" fill="#fbe7bc" />
        <circle cx="48" cy="16" r="2.5" fill="#f5d49e" />
        <circle cx="48" cy="48" r="2.5" fill="#f5d49e" />
      </pattern>
      <pattern id="art-tiles" y="44%" width="48" height="48" patternUnits="userSpaceOnUse">
        <path d="M0 0h48v48H0z" fill="#f3faf3" />
        <rect x="1.5" y="1.5" width="45" height="45" rx="5" fill="#d7ece4" />
      </pattern>
      <rect width="100%" height="100%" fill="url(#art-paper)" />
      <rect y="44%" width="100%" height="56%" fill="url(#art-tiles)" />
      <rect y="43%" width="100%" height="12" fill="#e3b983" />
      <Pin x={18} y={22}>
        <g transform="scale(1.1) translate(-100 -75)">
          <WindowShapes />
        </g>
      </Pin>
      <Pin x={82} y={21}>
        <Shelf />
      </Pin>
    </>
  );
}

function Shelf() {
  return (
    <>
      <rect x="-88" y="-46" width="40" height="44" rx="10" fill="#e5796b" />
      <rect x="-88" y="-54" width="40" height="12" rx="5" fill="#fffdf8" />
      <circle cx="-68" cy="-22" r="10" fill="#fff8e7" />
      <Line d="M14-54c26-4 24 32 2 34" colour="#86c3e2" width={7} />
      <path d="M-32-72h46q-8 14 2 32 10 22-2 38h-38q-12-16-2-38 8-16-6-32z" fill="#86c3e2" />
      <Line d="M-23-28h36" colour="#fffdf8" width={7} />
      <path
        d="M70-30C44-40 46-62 50-64q16 4 20 22c-6-20 0-34 6-36q10 14 0 36 8-16 22-16c2 14-10 26-28 28z"
        fill="#7dbd62"
      />
      <path d="M52-32h40L86-2H58z" fill="#dd9568" />
      <Line d="M-56 6v22M0 6v22M56 6v22" colour="#b98a5a" />
      <Line d="M-56 26v26M0 26v46M56 26v40" colour="#d6a066" width={7} />
      <circle cx="-56" cy="72" r="25" fill="#dd9568" />
      <circle cx="-56" cy="72" r="17" fill="#eab088" />
      <ellipse cy="80" rx="11" ry="16" fill="#d6a066" />
      <Line d="M56 62c-26 44 26 44 0 0v33" colour="#b4c2c6" />
      <Line d="M-100 3h200" colour="#d6a066" width={11} />
    </>
  );
}
