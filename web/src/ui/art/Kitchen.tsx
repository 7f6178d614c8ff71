import { Pin } from "./Pin";
import { Line, Pair } from "./parts";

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
        <Window />
      </Pin>
      <Pin x={82} y={21}>
        <Shelf />
      </Pin>
    </>
  );
}

function Window() {
  return (
    <>
      <path d="M-80-80H80V80H-80z" fill="#bfe6f7" />
      <circle cx="26" cy="-36" r="17" fill="#ffd968" />
      <path d="M-80 40q50-34 100-6 30-14 60-8v54H-80z" fill="#bfe29a" />
      <path d="M-80 62q80-30 160-6v24H-80z" fill="#9bcf68" />
      <Line d="M-80-80H80V80H-80zM0-80V80M-80 0H80" colour="#fffdf8" width={8} />
      <Pair x={0}>
        <path d="M-94-90h66q-4 70-46 106 12 26 10 54h-30z" fill="#ee8a78" />
        <Line d="M-76-84q0 50-8 92M-54-84q-4 50-24 90" colour="#f7b1a2" width={5} />
        <Line d="M-93 17h19" colour="#ffd968" width={8} />
      </Pair>
      <Line d="M-102-90h204M-94 86H94" colour="#d6a066" width={11} />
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
