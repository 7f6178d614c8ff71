import { useEffect, useState } from "preact/hooks";
import cow from "~icons/fluent-emoji-flat/cow-face";
import ear from "~icons/fluent-emoji-flat/ear";
import eyes from "~icons/fluent-emoji-flat/eyes";
import thinking from "~icons/fluent-emoji-flat/thinking-face";
import type { FarmView, PathStep } from "../../client/messages.gen";
import { SoupPot, Spoon } from "../../games/moos-code/props";
import { Animal } from "../../shared/players/Animal";
import { Hand } from "../../ui/art/Hand";
import { Icon } from "../../ui/art/Icon";
import { Glyph } from "../../ui/widgets/Glyph";
import { tap } from "../../ui/widgets/knobs";
import { t } from "./text";
import "./trail.css";

const LEVELS = { see: eyes, listen: ear, know: thinking };
/** The animal waits this long on its old stone, so that the child sees it move. */
const HOP_AFTER_MS = 700;

/** In percent: one winding row on a wide screen, and two rows with a bend on a tall one. */
function stoneAt(number: number, stones: number) {
  const half = Math.ceil(stones / 2);
  const wave = number % 2 ? 1 : -1;
  const along = number < half ? number : stones - 1 - number;
  return {
    wide: [4 + (92 * number) / (stones - 1), 52 + 13 * wave],
    tall: [9 + (82 * along) / (half - 1), (number < half ? 75 : 30) + 3 * wave],
  };
}

function styleAt(number: number, stones: number) {
  const { wide, tall } = stoneAt(number, stones);
  return { "--wide-x": wide[0], "--wide-y": wide[1], "--tall-x": tall[0], "--tall-y": tall[1] };
}

/** The path, with the child's animal on the furthest stone. All of it is one button, which takes a turn. */
export function Trail(props: { farm: FarmView; from: number; beckons: boolean; walk(): void }) {
  const { steps, reached, farmer } = props.farm;
  const [stands, setStands] = useState(props.from);
  useEffect(() => {
    const timer = setTimeout(() => setStands(reached), HOP_AFTER_MS);
    return () => clearTimeout(timer);
  }, [reached]);

  return (
    <button
      type="button"
      class="trail"
      data-testid="walk"
      data-reached={reached}
      aria-label={t("walk", { number: reached + 1, count: steps.length })}
      {...tap(props.walk)}
    >
      <span class="trail-road">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {(["wide", "tall"] as const).map((shape) => (
            <polyline
              key={shape}
              class={`trail-${shape}`}
              points={steps.map((_, number) => stoneAt(number, steps.length)[shape]).join(" ")}
            />
          ))}
        </svg>
        {steps.map((step, number) => (
          <span
            key={number}
            class="trail-stone"
            data-done={number <= stands}
            style={styleAt(number, steps.length)}
          >
            <Sign step={step} />
          </span>
        ))}
        <span class="trail-walker" style={styleAt(stands, steps.length)}>
          <Animal animal={farmer.animal} />
        </span>
      </span>
      <span class="trail-go go">
        <Glyph name="play" />
        {props.beckons && <Hand pose="point" class="farm-hand" />}
      </span>
    </button>
  );
}

function Sign({ step }: { step: PathStep }) {
  if (step.kind === "knock") return <Spoon />;
  if (step.kind === "sort") return <SoupPot />;
  return <Icon svg={step.kind === "echo" ? cow : LEVELS[step.level]} />;
}
