import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameModule } from "../../shared/game";
import { caption } from "../../ui/narrator";
import { goBack } from "../../ui/router";
import { hush } from "../../ui/sound";
import { Glyph } from "../../ui/widgets/Glyph";
import { MuteKnob, tap } from "../../ui/widgets/knobs";
import { Notice } from "../../ui/widgets/Notice";
import { Screen } from "../../ui/widgets/Screen";
import { t } from "../../ui/widgets/text";
import { learnerOf } from "../setup/whoStarts";
import { Caption, useStillPage } from "./TableScreen";

type Loaded = { Practice?: ComponentType<{ leave(): void }> | "failed" };

/** The frame round a game's practice. Nothing is lost by leaving, so a plain tap leads back to set-up. */
export function PracticeScreen({ game }: { game: GameModule }) {
  const [{ Practice }, setLoaded] = useState<Loaded>({});
  const leave = () => goBack(`/new/${game.id}`);
  useStillPage();
  useLayoutEffect(() => {
    caption.value = "";
    game.practice?.load(learnerOf(game)).then(setLoaded, () => setLoaded({ Practice: "failed" }));
    return hush;
  }, [game]);

  if (!game.practice) return <Notice kind="missing" />;
  if (Practice === "failed") return <Notice kind="broken" />;
  return (
    <Screen class="table" title={game.practice.title()}>
      <h1 class="unseen">{game.practice.title()}</h1>
      <div class="table-bar">
        <button type="button" class="knob" data-testid="leave" aria-label={t("done")} {...tap(leave)}>
          <Glyph name="cross" />
        </button>
        <Caption />
        <MuteKnob />
      </div>
      {Practice && (
        <div class="table-board" data-testid="practice">
          <Practice leave={leave} />
        </div>
      )}
    </Screen>
  );
}
