import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Refusal } from "../../client/requests";
import { Backdrop } from "../../ui/art/Backdrop";
import { caption } from "../../ui/narrator";
import { hush } from "../../ui/sound";
import { useChanges } from "../../ui/store";
import { Glyph } from "../../ui/widgets/Glyph";
import { MuteKnob, tap } from "../../ui/widgets/knobs";
import { Problem } from "../../ui/widgets/Problem";
import { Screen } from "../../ui/widgets/Screen";
import { Caption, useStillPage } from "../play/TableScreen";
import type { Drill } from "./drill";
import { t } from "./text";
import "../../games/moos-code/cards.css";
import "../../games/moos-code/warmup/warmup.css";
import "./syllable-practice.css";

/** The whole screen round a practice: the kitchen, the caption, and a cross that calls `leave`. */
export function Kitchen(props: { title?: string; leave(): void; children: ComponentChildren }) {
  const { title = t("title"), leave, children } = props;
  useStillPage();
  useLayoutEffect(() => {
    return () => {
      caption.value = "";
      hush();
    };
  }, []);
  return (
    <Screen class="table" title={title}>
      <h1 class="unseen">{title}</h1>
      <div class="table-bar">
        <button type="button" class="knob" data-testid="leave" aria-label={t("leave")} {...tap(leave)}>
          <Glyph name="cross" />
        </button>
        <Caption />
        <MuteKnob />
      </div>
      <div class="table-board" data-testid="practise">
        <div class="warm">
          <Backdrop scene="kitchen" />
          <div class="warm-table" />
          {children}
        </div>
      </div>
    </Screen>
  );
}

/** Why the drill's last answer did not reach the host, if it did not. */
export function Unsent({ drill }: { drill: Drill }) {
  return <Trouble refusal={useChanges(drill).refusal} />;
}

export function Trouble({ refusal }: { refusal: Refusal | null }) {
  if (!refusal) return null;
  return (
    <div class="practise-trouble">
      {["no_practice", "no_token", "no_sitting", "no_child"].includes(refusal.code) ? (
        <p class="problem" role="alert" data-testid="practice-over">
          {t("ended")}
        </p>
      ) : (
        <Problem code={refusal.code} detail={refusal.message} />
      )}
    </div>
  );
}
