import { useLayoutEffect } from "preact/hooks";
import { SoupPot } from "../../games/moos-code/props";
import { Card, POSES } from "../../games/moos-code/warmup/Stove";
import { WordPicture } from "../../shared/pictures/WordPicture";
import { Cow } from "../../ui/art/Cow";
import { Hand } from "../../ui/art/Hand";
import { press } from "../../ui/press";
import { useChanges } from "../../ui/store";
import { t } from "./text";
import type { Turn } from "./turn";
import "./pots.css";

/** A picture, and a pot for each count. A tap on a pot puts it in, where it stays to be seen. */
export function Pots({ turn }: { turn: Turn }) {
  const { step, steps, index, phase, knocks, chosen, dealt } = useChanges(turn);
  useLayoutEffect(() => {
    turn.goTo(0);
    return () => turn.stop();
  }, [turn]);

  const sorted = steps.slice(0, index + Number(phase === "cheer"));
  return (
    <div class="pots" data-testid="warm-up" data-phase={phase} data-first={index === 0}>
      <div class="pots-asked">
        {step && <Card lesson={turn} step={step} />}
        <Cow chef pose={POSES[phase]} beat={phase === "cow" ? knocks : 0} class="pots-cow" />
      </div>
      <div class="pots-row">
        <div class="warm-table" />
        {dealt.counts.map((count) => (
          <button
            key={count}
            type="button"
            class="pots-pot"
            data-testid={`pot-${count}`}
            data-count={count}
            data-answer={count === chosen && (phase === "cheer" || phase === "slip") ? phase : undefined}
            aria-label={t("pot", { count })}
            aria-disabled={phase !== "child"}
            {...press(() => turn.choose(count))}
          >
            <SoupPot class="pots-body" />
            <span class="pots-held">
              {sorted.map(
                (each) =>
                  each.count === count && "word" in each && <WordPicture key={each.text} word={each.word} />,
              )}
            </span>
            <span class="pots-label">
              {Array.from({ length: count }, (_, dot) => (
                <i key={dot} class="moo-knock" />
              ))}
            </span>
            {phase === "child" && <Hand pose="point" class="pots-hand" />}
          </button>
        ))}
      </div>
    </div>
  );
}
