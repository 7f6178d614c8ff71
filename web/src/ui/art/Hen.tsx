import { steady } from "../steady";
import { type ArtProps, Cheek, Eye, Figure, Line } from "./parts";
import "./Hen.css";

export type HenPose = "idle" | "hop" | "peck" | "flutter" | "startled" | "sleep";

interface Props extends ArtProps {
  /** Her feathers, as any CSS colour. */
  colour?: string;
  pose?: HenPose;
}

const BODY =
  "M62 14c15 0 22 11 22 25 0 8 3 12 3 20 0 18-16 28-37 28S13 75 13 57q0-8 3-13c10 5 23 5 24-6 1-14 8-24 22-24z";
const TAIL = "M22 68C4 66-2 50 7 48-1 37 5 28 13 33c-1-14 12-16 15-4l6 23z";
const WING = "M58 58c2 14-12 20-23 15-6-2-6-6-2-7-7-2-7-7-2-8-4-4-2-8 3-7 10 1 22-4 24 7z";

/**
 * A plump hen facing right; mirror her with `scaleX(-1)`. A pale rim keeps any colour clear of the ground.
 * The viewBox is 100 × 100, her feet are at (52, 97), and her beak pecks at about (98, 88). Poses repeat until changed.
 */
export const Hen = steady(function Hen({ colour = "#e8964a", pose = "idle", class: extra }: Props) {
  return (
    <Figure name="hen" size={[100, 100]} pose={pose} class={extra}>
      <ellipse cx="51" cy="96" rx="29" ry="4" fill="#4a3222" fill-opacity=".16" />
      <g class="a-move a-whole">
        {pose !== "sleep" && (
          <Line d="M43 84v11m-5 1 5-1 7 1M59 84v11m-5 1 5-1 7 1" colour="#e8861c" width={4} />
        )}
        <g class="a-move a-body">
          <path
            d="M51 22c-10-8-3-19 4-13 0-11 14-11 14-1 8-5 15 5 6 14z"
            fill="#e5392f"
            stroke="#fff8e7"
            stroke-width="3.5"
            paint-order="stroke"
          />
          <Line d={TAIL + BODY} colour="#fff8e7" width={4} />
          <path d={TAIL} fill={colour} />
          <path d={TAIL} fill="#4a3222" fill-opacity=".18" />
          <path d={BODY} fill={colour} />
          <path d="M82 50c8 18-6 34-27 35 8-8 6-30 27-35z" fill="#fff" fill-opacity=".4" />
          <g class="a-move a-wing">
            <path d={WING} fill={colour} />
            <path d={WING} fill="#4a3222" fill-opacity=".22" />
          </g>
          <path d="M82 42c8 6 7 14 1 14s-7-8-1-14z" fill="#e5392f" />
          <path d="M80 32q11 0 18 7-7 6-18 6-3-6 0-13z" fill="#ffab1f" />
          <Line d="M82 39h13" colour="#d9820f" width={1.2} />
          <Eye x={67} y={32} r={5.6} look={0.7} mood={pose === "sleep" ? "asleep" : "open"} />
          <Cheek x={64} y={46} r={6} />
        </g>
      </g>
      {pose === "sleep" && <Line d="M24 14h8l-8 9h8M37 2h11L37 14h11" colour="#5b7fb5" width={2.5} />}
    </Figure>
  );
});
