import { steady } from "../steady";
import { type ArtProps, Cheek, Eye, Figure, Line } from "./parts";
import "./Raven.css";

interface Props extends ArtProps {
  pose?: "idle" | "step" | "caw";
}

/** The raven, facing right. The viewBox is 100 × 100, and his feet grip at (46, 97). Poses repeat until changed. */
export const Raven = steady(function Raven({ pose = "idle", class: extra }: Props) {
  return (
    <Figure name="raven" size={[100, 100]} pose={pose} class={extra}>
      <g class="a-move a-whole">
        <Line d="M40 82v13m-5 2 5-2 6 2M53 82v13m-5 2 5-2 6 2" colour="#e8961c" width={3.5} />
        <path d="M28 62 2 76q-2 5 5 5-2 6 5 5 1 5 7 2l20-10z" fill="#2f3048" />
        <path d="M38 38c-22 16-22 48 8 48 24 0 30-24 22-46z" fill="#41435f" />
        <path d="M68 50c5 18-4 33-18 34 6-10 2-28 18-34z" fill="#5d6084" />
        <g class="a-move a-head">
          <path d="M48 14q-12-3-11-9 7 0 11 4-2-7 2-8 6 4 7 11z" fill="#41435f" />
          <circle cx="53" cy="32" r="22" fill="#41435f" />
          <Line d="M37 26q2-7 9-10" colour="#6c7098" />
          <path class="a-move a-beak" d="M69 35h25q-12 7-24 8z" fill="#d98a1a" />
          <path d="M71 26q16 1 28 10-16 1-30 1-2-6 2-11z" fill="#f7b733" />
          <Eye x={56} y={29} r={5.8} look={0.8} />
          <Cheek x={52} y={44} r={5.5} />
        </g>
        <path
          class="a-move a-wing"
          d="M52 56c4 16-14 24-34 22-4-2-2-4 1-6-5-2-2-5 2-7 8-16 28-22 31-9z"
          fill="#2f3048"
        />
      </g>
      {pose === "caw" && <Line d="m99 12 6-5M102 25h8M100 37l7 4" colour="#f0a722" />}
    </Figure>
  );
});
