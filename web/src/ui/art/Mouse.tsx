import { steady } from "../steady";
import { type ArtProps, Cheek, Eye, Figure, Line } from "./parts";
import "./Mouse.css";

interface Props extends ArtProps {
  pose?: "idle" | "run";
}

const FUR = "#bfb5ba";
const PINK = "#f9a9ae";

/** The mouse, facing right. The viewBox is 100 × 100, and her feet are at (48, 92). She runs on the spot: move her box. */
export const Mouse = steady(function Mouse({ pose = "idle", class: extra }: Props) {
  return (
    <Figure name="mouse" size={[100, 100]} pose={pose} class={extra}>
      <g class="a-move a-whole">
        <g class="a-move a-tail">
          <Line d="M28 80C4 84 2 66 9 58s6-16-3-16" colour="#ef959d" width={3.5} />
        </g>
        <ellipse class="a-move a-foot a-far" cx="60" cy="89" rx="9" ry="4" fill="#ef959d" />
        <path d="M46 48C16 56 14 90 46 90c26 0 28-26 18-40z" fill="#9d939b" />
        <ellipse cx="54" cy="75" rx="12" ry="13" fill="#f3e9e4" />
        <ellipse class="a-move a-foot" cx="41" cy="90" rx="10" ry="4" fill={PINK} />
        <Line d="M42 69q4 6 11 4" colour={FUR} width={6} />
        <circle cx="55" cy="72" r="3.6" fill={PINK} />
        <g class="a-move a-head">
          <circle cx="69" cy="21" r="15" fill="#9d939b" />
          <circle cx="70" cy="22" r="9.5" fill="#ef959d" />
          <path d="M34 46c0-24 34-26 46-8q5 7 12 11c-2 12-20 18-34 18-15 0-24-8-24-21z" fill={FUR} />
          <circle cx="35" cy="26" r="18" fill={FUR} />
          <circle cx="35" cy="26" r="12" fill={PINK} />
          <Eye x={58} y={44} r={5.2} />
          <Eye x={73} y={42} r={4.4} />
          <Cheek x={53} y={55} r={5.5} />
          <path d="M71 58h5v4q-2.5 1.5-5 0z" fill="#fff" />
          <Line d="M66 55q6 6 14 2" width={1.6} />
          <Line d="M87 55q6 2 10 7M84 57q3 3 4 9M88 42q3-5 8-7" colour="#857a82" width={1} />
          <circle cx="91" cy="49" r="4.6" fill="#ee7585" />
        </g>
      </g>
    </Figure>
  );
});
