import camera from "~icons/fluent-emoji-flat/movie-camera";
import { Icon } from "../art/Icon";
import type { GameModule } from "../games/game";
import { tap } from "../shell/knobs";
import { go } from "../shell/route";
import { Screen } from "../shell/Screen";
import { Demonstration } from "./Opening";
import { t } from "./text";

/** The screen at `/demo/<game>`, which leads back to set-up. */
export function DemoScreen({ game }: { game: GameModule }) {
  return (
    <Screen class="table" title={game.title()}>
      <h1 class="unseen">{game.title()}</h1>
      <Demonstration game={game} onDone={() => go(`/new/${game.id}`, { replace: true })} />
    </Screen>
  );
}

export function DemoKnob({ game }: { game: GameModule }) {
  return (
    <button
      type="button"
      class="knob"
      data-testid="open-demo"
      aria-label={t("watch")}
      title={t("watch")}
      {...tap(() => go(`/demo/${game.id}`, { replace: true }))}
    >
      <Icon svg={camera} />
    </button>
  );
}
