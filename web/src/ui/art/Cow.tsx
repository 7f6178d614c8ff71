import { useRef } from "preact/hooks";
import { steady } from "../steady";
import { type ArtProps, Cheek, Eye, Figure, Line, Pair } from "./parts";
import "./Cow.css";

export type CowPose = "idle" | "moo" | "ring" | "oops" | "cheer" | "tap" | "stir" | "shoo";

interface Props extends ArtProps {
  pose?: CowPose;
  /** Adds hat, apron and wooden spoon. */
  chef?: boolean;
  /** In the pose "tap", each new value above 0 is one knock: the spoon is down at once, then lifts. */
  beat?: number;
}

const HIDE = "#fffdf8";
const SHADE = "#e6d2b8";
const PATCH = "#8a5a3c";
const SPOT = "#c98d52";
const HOOF = "#6b4630";

/**
 * The cow from the waist up, facing us. The viewBox is 240 × 260, cut straight at the bottom to stand behind a table.
 * Her mouth is at (120, 148) and her bell at (120, 192). The spoon knocks and stirs at (135, 250): put the pot's rim there.
 */
export const Cow = steady(function Cow({ pose = "idle", chef = false, beat = 0, class: extra }: Props) {
  const knock = useKnock(pose === "tap", beat);
  return (
    <Figure name="cow" size={[240, 260]} pose={pose} class={extra}>
      <Body chef={chef} />
      {pose === "ring" && (
        <Pair x={120}>
          <Line d="M93 186q-7 11-2 23M84 183q-9 15-2 31" colour="#f0a722" width={4} />
        </Pair>
      )}
      <Head pose={pose === "tap" || pose === "stir" ? "idle" : pose} chef={chef} />
      <g class="a-move a-left">
        <Arm />
      </g>
      <g class={chef ? "a-move a-right a-holding" : "a-move a-right"}>
        {chef && (
          <g key={beat} class={knock ? "a-move a-spoon a-knock" : "a-move a-spoon"}>
            <Line d="M198 236v-76" colour="#a86c38" width={8} />
            <ellipse cx="198" cy="145" rx="15" ry="21" fill="#a86c38" />
            <ellipse cx="198" cy="143" rx="10" ry="15" fill="#dea566" />
          </g>
        )}
        <g transform="matrix(-1 0 0 1 240 0)">
          <Arm />
        </g>
      </g>
      {knock && (
        <g key={beat} class="a-spark">
          <Pair x={135}>
            <Line d="m108 244-14-4M114 232l-10-11M127 226l-3-13" colour="#ffd84d" width={5} />
          </Pair>
        </g>
      )}
    </Figure>
  );
});

/** Whether a knock has come since the tapping began. Children count knocks, so raising the spoon must not look like one. */
function useKnock(tapping: boolean, beat: number): boolean {
  const seen = useRef({ beat, knock: false }).current;
  seen.knock = tapping && beat > 0 && (seen.knock || beat !== seen.beat);
  seen.beat = beat;
  return seen.knock;
}

const Body = steady(function Body({ chef }: { chef: boolean }) {
  return (
    <>
      <path d="M42 260c-8-60 22-112 78-112s86 52 78 112z" fill={SHADE} />
      <path d="M47 260c-8-58 21-108 73-108s81 50 73 108z" fill={HIDE} />
      <path d="M42 260q-1-10-1-19c16-10 36 0 34 19zM199 236q0 14-1 24h-38c-4-20 18-32 39-24z" fill={SPOT} />
      {!chef && <path d="M86 260c-4-52 72-52 68 0z" fill="#fdebdc" />}
      {chef && (
        <>
          <path d="M92 172h56l4 42q18 8 22 46H66q4-38 22-46z" fill="#5db4e0" />
          <path d="M102 228h36v10a18 16 0 0 1-36 0z" fill="#bfe6f7" />
        </>
      )}
      <Line d="M86 158q34 28 68 0" colour="#d9503f" width={14} />
      <g class="a-move a-bell">
        <circle cx="120" cy="208" r="6" fill="#b9771c" />
        <path d="M107 188a13 13 0 0 1 26 0q0 8 5 14 2 5-4 5h-28q-6 0-4-5 5-6 5-14z" fill="#ffc93c" />
        <path d="M103 200h34q4 7-3 7h-28q-7 0-3-7z" fill="#f0a722" />
        <Line d="M113 192q-1-7 4-10" colour="#fff1b8" />
      </g>
    </>
  );
});

const Arm = steady(function Arm() {
  return (
    <>
      <Line d="M72 188Q56 194 47 210" colour={SHADE} width={32} />
      <Line d="M74 186Q56 193 47 210" colour={HIDE} width={26} />
      <path d="M48 186q6-7 14-10c10 12-2 24-14 10z" fill={SPOT} />
      <g transform="rotate(34 44 214)">
        <path d="M28 209q16-5 32 0c2 14-4 21-16 21s-18-7-16-21z" fill={HOOF} />
        <Line d="M44 221v8" colour="#4a3222" width={2.5} />
      </g>
    </>
  );
});

const Head = steady(function Head({ pose, chef }: { pose: CowPose; chef: boolean }) {
  const mood = pose === "cheer" || pose === "ring" ? "happy" : pose === "moo" ? "asleep" : "open";
  return (
    <g class="a-move a-head">
      <Pair x={120}>
        <path d="M80 54Q60 44 65 22q3-6 7 0 5 15 24 18z" fill="#f2cb84" />
        <g class="a-move a-ear">
          <path d="M74 66C56 50 32 54 20 68c8 22 38 28 54 14z" fill={PATCH} />
          <path d="M68 71c-12-9-26-8-35-2 7 12 24 14 35 9z" fill="#f9a9ae" />
        </g>
      </Pair>
      <path d="M60 100c0-42 22-65 60-65s60 23 60 65c0 36-20 54-60 54s-60-18-60-54z" fill={SHADE} />
      <path d="M64 98c0-40 21-61 56-61s56 21 56 61c0 34-20 52-56 52s-56-18-56-52z" fill={HIDE} />
      <path d="M146 39c22 9 34 30 34 61-14 12-44 10-52-8-7-18 8-30 18-53z" fill={SPOT} />
      <Eye x={95} y={86} r={9.5} mood={mood} look={0.4} />
      <Eye x={145} y={86} r={9.5} mood={mood} look={-0.4} />
      <Pair x={120}>
        <Cheek x={77} y={106} r={9} />
        {pose === "oops" && <Line d="M85 66q10-1 17-8" />}
        {pose === "shoo" && <Line d="M85 64q9-6 19-1" />}
      </Pair>
      <g class="a-move a-muzzle">
        <ellipse cx="120" cy="134" rx="50" ry="31" fill="#f59aa2" />
        <ellipse cx="120" cy="131" rx="48" ry="27" fill="#ffbdc0" />
        <Pair x={120}>
          <ellipse cx="103" cy="121" rx="4.5" ry="6" fill="#d06c78" />
        </Pair>
        <Mouth pose={pose} />
      </g>
      <path
        d="M100 46c-6-14 6-21 13-15 4-11 20-8 20 1 12-2 15 14 3 19-4 8-13 6-16 2-6 7-20 3-20-7z"
        fill={PATCH}
      />
      {chef && (
        <>
          <path
            d="M94 38C70 34 76 6 99 12c6-15 36-15 42 0 23-6 29 22 5 26z"
            fill="#fff"
            stroke={SHADE}
            stroke-width="3"
          />
          <path
            d="M93 33q27-6 54 0v14q-27-6-54 0z"
            fill="#fff"
            stroke={SHADE}
            stroke-width="3"
            stroke-linejoin="round"
          />
        </>
      )}
    </g>
  );
});

function Mouth({ pose }: { pose: CowPose }) {
  if (pose === "moo" || pose === "shoo") {
    return (
      <>
        <ellipse cx="120" cy="145" rx="14" ry="14" fill="#7c2f35" />
        <ellipse cx="120" cy="153" rx="9" ry="5.5" fill="#f2707c" />
      </>
    );
  }
  if (pose === "cheer" || pose === "ring") {
    return (
      <>
        <path d="M98 135q22 5 44 0c-2 29-42 29-44 0z" fill="#7c2f35" />
        <ellipse cx="120" cy="151" rx="11" ry="5.5" fill="#f2707c" />
      </>
    );
  }
  if (pose === "oops") return <ellipse cx="120" cy="145" rx="7" ry="8" fill="#7c2f35" />;
  return <Line d="M101 139q19 16 38 0" colour="#a34a55" width={4} />;
}
