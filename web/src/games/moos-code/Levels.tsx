import ear from "~icons/fluent-emoji-flat/ear";
import eyes from "~icons/fluent-emoji-flat/eyes";
import thinking from "~icons/fluent-emoji-flat/thinking-face";
import type { Level } from "../../client/messages.gen";
import { LEVELS } from "../../client/numbers.gen";
import type { OptionsProps } from "../../shared/game";
import { Icon } from "../../ui/art/Icon";
import { narrate } from "../../ui/narrator";
import { tap } from "../../ui/widgets/knobs";
import type { Options } from "./kinds";
import { t } from "./text";
import "./levels.css";

const PICTURES: Record<Level, string> = { see: eyes, listen: ear, know: thinking };

/** The three levels as pictures, the easiest first. Each says what it means when it is touched. */
export function Levels({ settings, change }: OptionsProps<Options>) {
  const choose = (level: Level) => {
    change({ settings: { level } });
    void narrate(t(`${level}.says`));
  };
  return (
    <fieldset class="moo-levels" aria-label={t("level")}>
      {LEVELS.map((level) => (
        <button
          key={level}
          type="button"
          data-testid={`level-${level}`}
          title={t(`${level}.says`)}
          aria-pressed={level === settings.level}
          {...tap(() => choose(level))}
        >
          <Icon svg={PICTURES[level]} />
          {t(`${level}.name`)}
        </button>
      ))}
    </fieldset>
  );
}
