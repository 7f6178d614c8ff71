import { useEffect, useState } from "preact/hooks";
import present from "~icons/fluent-emoji-flat/wrapped-gift";
import { gainsAt } from "../../client/farm";
import type { Gain as Gained, Gains } from "../../client/messages.gen";
import { WordPicture } from "../../shared/pictures/WordPicture";
import { Icon } from "../../ui/art/Icon";
import { language } from "../../ui/language";
import { go } from "../../ui/router";
import { tap } from "../../ui/widgets/knobs";
import { t } from "./text";
import "./gain.css";

/** What a finished game brought to the children's farms. It is stored even if this answer is lost. */
export function useGains(code: string): Gains | null {
  const [gains, setGains] = useState<Gains | null>(null);
  useEffect(() => void gainsAt(code).then(setGains, () => {}), [code, language.value]);
  return gains;
}

/** A present that opens once the screen is `ready`. On the child's own device it leads to their farm. */
export function Gain({ gain: { seat, word, child }, ready }: { gain: Gained; ready: boolean }) {
  return (
    <button
      type="button"
      class="gain"
      data-testid={`gain-${seat}`}
      aria-label={t("gain", { thing: word.text })}
      aria-disabled={!ready || !child}
      {...tap(() => ready && child && go(`/farm/${child}`))}
    >
      {ready ? <WordPicture word={word} /> : <Icon svg={present} />}
      {ready && <Icon svg={present} class="gain-box" />}
    </button>
  );
}
