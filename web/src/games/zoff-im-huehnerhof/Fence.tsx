import { Fox } from "../../ui/art/Fox";
import { Raven } from "../../ui/art/Raven";
import { still } from "../../ui/art/still";
import { steady } from "../../ui/steady";
import { boxStyle, type Layout, moved } from "./layout";
import type { View } from "./messages.gen";
import { t } from "./text";

/** A longer fence is drawn with this many slats, and the raven sidles along it in smaller steps. */
const MOST_SLATS = 14;

const picket = (x: number, top: number, width: number, foot: number) =>
  `M${x - width / 2} ${foot}V${top + 9}q${width / 2} -18 ${width} 0V${foot}z`;

const PLAIN_SLATS = 110;

/** The plain fence that runs off both sides of the screen, and the grass before it. */
const Paling = still([-1620, 0, 3320, 100], ({ foot }: { foot: number }) => (
  <>
    <rect x="-1600" y="20" width="3270" height={foot - 20} fill="#d8c39c" />
    <path
      d={Array.from({ length: PLAIN_SLATS }, (_, i) => picket(i * 30 - 1600, 10, 28, foot)).join("")}
      fill="#f6e9cd"
    />
  </>
));
const Verge = still([-1620, 0, 3320, 100], ({ foot }: { foot: number }) => (
  <path d={`M-1600 ${foot + 5}${"q4-20 9-3 6-22 11-2 10-8 14 5".repeat(96)}z`} fill="#7dbb4a" />
));

interface Props {
  layout: Layout;
  view: Pick<View, "raven" | "slats" | "fox">;
  cawing: boolean;
}

export const Fence = steady(function Fence({ layout, view, cawing }: Props) {
  const [x, y, width, height] = layout.fence;
  const [run, foot] = [(width - 0.3) * 100, height * 100];
  const drawn = Math.min(view.slats, MOST_SLATS);
  const along = view.raven / view.slats;
  const { fox } = layout;
  // At first only his ear tips show, and by the raven's last slat his brow.
  const hidden = view.fox ? 0 : 72 - along ** 2 * 27;
  return (
    <div data-testid="fence" data-raven={view.raven} data-fox={view.fox}>
      <div
        class="zoff-thing zoff-lair"
        style={boxStyle([x + width - 0.04 - fox / 8, y + 0.23 - fox * 1.125, fox * 1.25, fox * 1.125])}
      >
        <div class="zoff-fox" style={{ transform: `translateY(${hidden}%)` }}>
          <Fox pose={view.fox ? "sniff" : "idle"} />
        </div>
      </div>
      <svg
        class="zoff-thing"
        style={boxStyle(layout.fence)}
        viewBox={`-15 0 ${run + 30} ${foot}`}
        aria-hidden="true"
      >
        <Paling foot={foot} />
        <path d={`M0 ${foot * 0.45}H${run}M0 ${foot * 0.8}H${run}`} stroke="#8a5a30" stroke-width="7" />
        {Array.from({ length: drawn + 1 }, (_, i) => {
          const line = i === 0 ? "#e0362c" : i === drawn ? "#1f74e0" : null;
          return (
            <path
              key={String(i)}
              d={picket((i * run) / drawn, 0, Math.min(26, run / drawn - 4), foot + 2)}
              fill={line ?? (i / drawn <= along ? "#96622f" : "#dda25c")}
              stroke={line ? "#fff" : "#8a5a30"}
              stroke-width="2"
            />
          );
        })}
        <Verge foot={foot} />
      </svg>
      <div
        class="zoff-raven"
        role="img"
        aria-label={view.fox ? t("fox") : t("fence", { count: view.slats - view.raven })}
        style={{ transform: moved([x + 0.15 + (along * run) / 100, y]) }}
      >
        <Raven pose={cawing ? "caw" : "idle"} />
      </div>
    </div>
  );
});
