import { type ArtProps, Figure, Line } from "./parts";

interface Props extends ArtProps {
  /** The cuff, as any CSS colour. */
  colour?: string;
  pose?: "flat" | "point";
}

const OUTLINES = {
  flat: "M34 104C24 94 14 82 6 70c-6-11 6-19 14-10l9 10-4-47c-1-12 14-13 16-2l3 24 1-34c0-12 16-12 16 0l1 34 4-27c2-11 16-9 15 2l-2 31 6-17c4-10 16-6 13 4l-7 34c-2 14-6 24-13 32z",
  point:
    "M34 104C24 96 17 86 13 76c-4-11 8-17 15-8l5 6V11c0-13 17-13 17 0v36c4-8 15-6 16 3 5-7 14-4 15 5 6-5 13-1 12 8-1 18-5 31-15 41z",
};

/**
 * A hand in a white cartoon glove, so that it is any child's, with the fingers up. The viewBox is 100 × 130.
 * The palm's middle is at (55, 72); the pointing fingertip is at (41, 2).
 */
export function Hand({ colour = "#d9503f", pose = "flat", class: extra }: Props) {
  return (
    <Figure name="hand" size={[100, 130]} pose={pose} class={extra}>
      <path d={OUTLINES[pose]} fill="#4a3222" opacity=".16" transform="translate(2 4)" />
      <path d={OUTLINES[pose]} fill="#fffdf8" stroke="#c9a883" stroke-width="2.5" stroke-linejoin="round" />
      <Line d="M45 72l2 15M56 71v16M67 72l-2 15" colour="#ecdcc8" />
      {pose === "point" && <Line d="M50 47v11M66 50v9M81 55l-1 7" colour="#c9a883" width={2.5} />}
      <rect x="30" y="106" width="52" height="24" rx="7" fill={colour} />
      <rect x="25" y="98" width="62" height="17" rx="8.5" fill={colour} />
      <rect x="25" y="98" width="62" height="17" rx="8.5" fill="#fff" opacity=".28" />
    </Figure>
  );
}
