import { type ArtProps, Line } from "./parts";
import { still } from "./still";

/** The grain alone, 40 × 40, for use inside a larger drawing. */
export function GrainShapes() {
  return (
    <>
      <path
        d="M20 3c11 0 16 6 15 14-1 10-9 20-15 20S6 27 5 17C4 9 9 3 20 3z"
        fill="#ffc93c"
        stroke="#c98016"
        stroke-width="2.5"
      />
      <path d="M20 19c5 0 7 8 5 13q-5 6-10 0c-2-5 0-13 5-13z" fill="#fff1b8" />
      <Line d="M11 15q0-5 6-6" colour="#fff8e7" />
    </>
  );
}

const Kernel = still([0, 0, 40, 40], GrainShapes);

/** One kernel of maize, rimmed so that it shows on sand and straw. The viewBox is 40 × 40. */
export function Grain({ class: extra = "" }: ArtProps) {
  return (
    <svg aria-hidden="true" class={`art art-grain ${extra}`} viewBox="0 0 40 40">
      <Kernel />
    </svg>
  );
}
