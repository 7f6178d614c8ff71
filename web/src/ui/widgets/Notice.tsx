import chick from "~icons/fluent-emoji-flat/hatching-chick";
import { Backdrop } from "../art/Backdrop";
import { Icon } from "../art/Icon";
import { reload } from "../router";
import { Glyph } from "./Glyph";
import { HomeKnob, tap } from "./knobs";
import { Screen } from "./Screen";
import { t } from "./text";

/** A dead end, with the way home. */
export function Notice({ kind }: { kind: "missing" | "broken" | "crowded" }) {
  return (
    <Screen class="notice" title={t(kind)}>
      <Backdrop />
      <div class="card" data-testid={`notice-${kind}`}>
        <span class="notice-picture">
          <Icon svg={chick} />
        </span>
        <h1>{t(kind)}</h1>
        <p>{t(`${kind}.why`)}</p>
        <div class="row">
          <HomeKnob />
          {kind !== "missing" && (
            <button type="button" class="knob go" aria-label={t("retry")} {...tap(reload)}>
              <Glyph name="again" />
            </button>
          )}
        </div>
      </div>
    </Screen>
  );
}
