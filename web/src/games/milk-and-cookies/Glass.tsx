import { press } from "../../ui/press";
import { steady } from "../../ui/steady";
import type { Scene } from "./acting";
import { at, type Box } from "./layout";
import { GlassBackShape, GlassFrontShape, Sign, SplashShape, SpringShape } from "./pieces";
import { t } from "./text";

interface Props {
  glass: number;
  box: Box;
  open: boolean;
  /** Marked as tried, for a player who has that help. */
  dry: boolean;
  chosen: boolean;
  /** That of the player who may tap it. */
  colour: string | undefined;
  /** The step being acted out, if this glass has a part in it. */
  step: Scene["step"] | undefined;
  dunk(glass: number, time: number): void;
}

const FRAME = "0 0 100 145";

const Side = steady(function Side({ side }: { side: "back" | "front" }) {
  return (
    <svg class={`mc-glass-${side}`} viewBox={FRAME} aria-hidden="true">
      {side === "back" ? <GlassBackShape /> : <GlassFrontShape />}
    </svg>
  );
});

export const Glass = steady(function Glass({ glass, box, open, dry, chosen, colour, step, dunk }: Props) {
  return (
    <button
      type="button"
      class="mc-glass"
      style={{ ...at(box), "--n": glass }}
      aria-label={t(dry ? "dryGlass" : "glass", { number: glass + 1 })}
      aria-disabled={!open}
      data-testid={`glass-${glass}`}
      data-hint={(open && !dry) || undefined}
      data-doing={step}
      data-chosen={chosen || undefined}
      {...press((time) => dunk(glass, time))}
    >
      <span class="mc-coaster" />
      <Side side="back" />
      {(step === "boing" || step === "back" || step === "splash") && (
        <svg class={step === "splash" ? "mc-splash" : "mc-spring"} viewBox={FRAME} aria-hidden="true">
          {step === "splash" ? <SplashShape /> : <SpringShape />}
        </svg>
      )}
      <Side side="front" />
      {dry && <Sign kind="dry" colour="#d9503f" />}
      {open && !dry && <span class="mc-tap" style={{ "--colour": colour }} />}
    </button>
  );
});
