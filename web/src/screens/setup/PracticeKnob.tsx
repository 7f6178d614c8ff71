import type { GameModule } from "../../shared/game";
import { go } from "../../ui/router";
import { tap } from "../../ui/widgets/knobs";

export function PracticeKnob({ game: { id, practice } }: { game: GameModule }) {
  if (!practice) return null;
  return (
    <button
      type="button"
      class="knob"
      data-testid="open-practice"
      aria-label={practice.title()}
      title={practice.title()}
      {...tap(() => go(`/practice/${id}`))}
    >
      <practice.Picture />
    </button>
  );
}
