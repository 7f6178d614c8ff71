import { steady } from "../steady";
import { type ArtProps, Cheek, Eye, Figure, Line, Pair } from "./parts";
import "./Fox.css";

interface Props extends ArtProps {
  pose?: "idle" | "sniff";
}

const FUR = "#f28a35";
const DARK = "#dc6f24";

/** The fox from the chest up. The viewBox is 160 × 160, cut straight at the bottom: hide that edge behind a fence. */
export const Fox = steady(function Fox({ pose = "idle", class: extra }: Props) {
  return (
    <Figure name="fox" size={[160, 160]} pose={pose} class={extra}>
      <svg
        aria-hidden="true"
        x="-20"
        y="-20"
        width="200"
        height="180"
        viewBox="-20 -20 200 180"
        overflow="hidden"
      >
        <g class="a-move a-tail">
          <path d="M104 166c46 6 62-38 46-78-26 10-22 40-48 52z" fill={DARK} />
          <path d="M150 88q7 17 5 33l-9-6-5 8-5-9-10 1q8-20 24-27z" fill="#fff8e7" />
        </g>
        <path d="M40 162q0-56 36-56t36 56z" fill={DARK} />
        <path d="M56 114h40q2 30-20 44-22-14-20-44z" fill="#f5e3c8" />
        <g class="a-move a-head">
          <Pair x={76}>
            <g class="a-move a-ear">
              <path d="M28 62Q16 30 25 4q30 8 42 36z" fill={FUR} />
              <path d="M35 52q-7-16-4-31 16 8 24 22z" fill="#ffd9c2" />
              <path d="M22 22q0-10 3-18 11 3 19 9-12 1-22 9z" fill="#5c3a28" />
            </g>
          </Pair>
          <path
            d="M76 32c34 0 50 20 54 44l12 12c-14 22-44 36-66 36S24 110 10 88l12-12c4-24 20-44 54-44z"
            fill={FUR}
          />
          <path
            d="M10 88c26-10 52-4 66 14 14-18 40-24 66-14-14 22-44 37-66 37S24 110 10 88z"
            fill="#fff8e7"
          />
          <Eye x={54} y={71} r={7} look={-0.9} />
          <Eye x={98} y={71} r={7} look={-0.9} />
          <Pair x={76}>
            <path d="M43 66c0-10 22-10 22 1q-11-5-22-1z" fill={DARK} />
          </Pair>
          <Line d="M45 54q9-3 17 1M90 52q9-8 19-2" colour="#a84e17" />
          <Pair x={76}>
            <Cheek x={39} y={96} r={8} />
          </Pair>
          <path d="M62 108q17 6 33-4c-4 20-26 20-33 4z" fill="#7c2f35" />
          <path d="M72 117q7-7 15-2-7 6-15 2z" fill="#f2707c" />
          <g class="a-move a-nose">
            <path d="M67 96c0-7 18-7 18 0q-2 8-9 9-7-1-9-9z" fill="#38241a" />
            <Line d="M72 95h4" colour="#9c8678" width={2} />
          </g>
        </g>
        <Pair x={76}>
          <path d="M36 160c-3-22 27-22 24 0z" fill="#5c3a28" />
          <Line d="M44 153v6M52 153v6" colour="#8a6248" width={2} />
        </Pair>
      </svg>
    </Figure>
  );
});
