import { steady } from "../steady";
import { GrainShapes } from "./Grain";
import { type ArtProps, Cheek, Eye, Figure, Line, Pair } from "./parts";
import "./Farmer.css";

interface Props extends ArtProps {
  /** "throw" lets the ladle spring once, whatever `pull` says. */
  pose?: "idle" | "throw";
  /** How far the ladle is bent back, from 0 to 1. */
  pull?: number;
  /** Shows a grain in the ladle. */
  loaded?: boolean;
}

const SKIN = "#f9c9a0";
const DENIM = "#4a86c5";
const SHIRT = "#e0594a";

/**
 * Farmer Fred, head to boots, with his feeding ladle. The viewBox is 200 × 200 and he stands on (72, 197).
 * The ladle's dip, where a grain starts its flight, is at (152, 52) at rest and bends out to (196, 86).
 */
export const Farmer = steady(function Farmer({
  pose = "idle",
  pull = 0,
  loaded = false,
  class: extra,
}: Props) {
  const bend = pose === "throw" ? 0 : Math.min(1, Math.max(0, pull));
  const x = 152 + 44 * Math.sin((bend * Math.PI) / 2);
  const y = 52 + 34 * bend ** 1.6;
  return (
    <Figure name="farmer" size={[200, 200]} pose={pose} class={extra}>
      <Body />
      <Head aiming={bend > 0.2} throwing={pose === "throw"} />
      <g class="a-move a-ladle">
        <Line
          d={`M143 164Q${148 - 4 * bend} ${96 + 12 * bend} ${x - 10 * bend} ${y + 10}`}
          colour="#a86c38"
          width={7}
        />
        <g transform={`translate(${x} ${y}) rotate(${bend * 40})`}>
          <ellipse rx="20" ry="7" fill="#7d4d2a" />
          {loaded && (
            <g transform="translate(-14 -20) scale(.7)">
              <GrainShapes />
            </g>
          )}
          <path d="M-20 0q20 9 40 0c0 26-40 26-40 0z" fill="#c98d52" />
          <Line d="M-13 9q3 5 8 6" colour="#e6b57c" width={2.5} />
        </g>
      </g>
      <circle cx="144" cy="138" r="10.5" fill={SKIN} />
    </Figure>
  );
});

const Body = steady(function Body() {
  return (
    <>
      <ellipse cx="72" cy="195" rx="46" ry="5" fill="#4a3222" fill-opacity=".16" />
      <Line d="M48 116 26 136l12 14M96 116q20 22 40 22" colour={SHIRT} width={18} />
      <rect x="38" y="100" width="68" height="60" rx="24" fill={SHIRT} />
      <path d="M52 120h40v14q14 4 14 18l-6 32H76l-4-14-4 14H44l-6-32q0-14 14-18z" fill={DENIM} />
      <path d="M61 136h22v7a11 9 0 0 1-22 0z" fill="#74a9de" />
      <Pair x={72}>
        <Line d="M53 104l4 20" colour={DENIM} width={8} />
        <circle cx="58" cy="126" r="3.2" fill="#ffc93c" />
        <path d="M44 178h24v19H37c-6-6 0-11 7-11z" fill="#6b4630" />
      </Pair>
      <circle cx="40" cy="151" r="8.5" fill={SKIN} />
    </>
  );
});

const Head = steady(function Head({ aiming, throwing }: { aiming: boolean; throwing: boolean }) {
  return (
    <g class="a-move a-head">
      <Pair x={72}>
        <circle cx="37" cy="63" r="9" fill="#a5652f" />
        <circle cx="35" cy="75" r="8" fill="#f0b183" />
      </Pair>
      <ellipse cx="72" cy="74" rx="37" ry="36" fill={SKIN} />
      {throwing ? (
        <path d="M61 93h22c0 16-22 16-22 0z" fill="#7c2f35" />
      ) : (
        <Line d="M63 98q9 7 18 0" colour="#a34a55" />
      )}
      <Pair x={72}>
        <Cheek x={47} y={82} r={7.5} />
        <path d="M72 83c-10-5-14 7-24 4 4 11 20 9 24 3z" fill="#a5652f" />
      </Pair>
      <Eye x={58} y={68} r={5.8} mood={throwing ? "happy" : "open"} />
      <Eye x={86} y={68} r={5.8} mood={aiming || throwing ? "happy" : "open"} />
      <ellipse cx="72" cy="80" rx="7.5" ry="6" fill="#f09c7c" />
      <path d="M12 52c4-22 116-22 120 0-2 12-24 2-60 2s-58 10-60-2z" fill="#e9b64e" />
      <path d="M42 42c0-44 60-44 60 0q-30 6-60 0z" fill="#f7d272" />
      <path d="M43 32q29 6 58 0l1 10q-30 7-60 0z" fill={SHIRT} />
      <Line d="m58 20-2 7M72 16v11M86 20l2 7" colour="#e9b64e" width={2} />
    </g>
  );
});
