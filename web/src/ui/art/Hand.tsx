import { steady } from "../steady";
import { type ArtProps, Line } from "./parts";

interface Props extends ArtProps {
  /** The cuff, as any CSS colour. */
  colour?: string;
  pose?: "flat" | "point";
}

const OUTLINES = {
  flat: "M34 104C22 97 11 88 4 77c-7-12 7-22 16-12l7 7-7-41c-2-13 16-16 18-3l5 24-1-38c0-13 19-13 19 0v37l5-28c2-12 20-10 18 3l-6 33 6-13c5-11 19-5 15 6L88 80q-4 16-13 24z",
  point:
    "M34 104C24 98 13 88 6 76c-6-12 8-20 16-10l7 8V11c0-14 20-14 20 0v44c4-7 15-5 15 4 5-6 14-3 14 6 6-4 13 0 12 9-1 14-6 23-15 30z",
};

/** The index finger is at the fist's edge and leans about its tip: upright, it passes for a middle finger. */
const LEAN = "translate(41 2) rotate(-24) scale(.92) translate(-39 -1)";

/**
 * A hand in a white cartoon glove, so that it is any child's, with the fingers up. The viewBox is 100 × 130.
 * The palm's middle is at (55, 72); the pointing fingertip is at (41, 2).
 */
export const Hand = steady(function Hand({ colour = "#d9503f", pose = "flat", class: extra = "" }: Props) {
  return (
    <svg aria-hidden="true" class={`art art-hand ${extra}`} viewBox="0 0 100 130" data-pose={pose}>
      <g transform={pose === "point" ? LEAN : undefined}>
        <path d={OUTLINES[pose]} fill="#4a3222" fill-opacity=".16" transform="translate(2 4)" />
        <path d={OUTLINES[pose]} fill="#fffdf8" stroke="#c9a883" stroke-width="2.5" stroke-linejoin="round" />
        {pose === "flat" && <Line d="M45 72l2 15M56 71v16M67 72l-2 15" colour="#ecdcc8" />}
        {pose === "point" && <Line d="M49 55v14M64 59l-1 13M78 65l-2 11" colour="#c9a883" width={2.5} />}
        <rect x="30" y="106" width="52" height="24" rx="7" fill={colour} />
        <rect x="25" y="98" width="62" height="17" rx="8.5" fill={colour} />
        <rect x="25" y="98" width="62" height="17" rx="8.5" fill="#fff" fill-opacity=".28" />
      </g>
    </svg>
  );
});
