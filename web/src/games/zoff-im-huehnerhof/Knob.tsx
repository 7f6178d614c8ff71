import { press } from "../../ui/press";
import { steady } from "../../ui/steady";
import { StepSign } from "./Cues";
import { boxStyle } from "./layout";
import { t } from "./text";
import type { Point } from "./yard";

interface Props {
  id: "back" | "stay";
  at: Point;
  action: (() => void) | null;
  /** There is nothing else to do. */
  only?: boolean;
  colour: string;
}

/** One of a walk's two buttons. */
export const Knob = steady(function Knob({ id, at: [x, y], action, only, colour }: Props) {
  return (
    <button
      type="button"
      class="zoff-knob"
      style={{ ...boxStyle([x - 0.54, y - 0.54, 1.08, 1.08]), color: colour }}
      aria-label={t(id)}
      aria-disabled={!action}
      tabIndex={action ? 0 : -1}
      data-testid={id}
      data-hint={(action && only) || undefined}
      {...press(() => action?.())}
    >
      <StepSign kind={id} colour={colour} />
    </button>
  );
});
