import camera from "~icons/fluent-emoji-flat/movie-camera";
import type { GameModule } from "../../shared/game";
import { Icon } from "../../ui/art/Icon";
import { go, goBack } from "../../ui/router";
import { tap } from "../../ui/widgets/knobs";
import { Screen } from "../../ui/widgets/Screen";
import { gameToCome } from "../setup/choices";
import { Demonstration } from "./Opening";
import { t } from "./text";

/** The screen at `/demo/<game>`, which leads back to set-up. */
export function DemoScreen({ game }: { game: GameModule }) {
  const { options, settings, players } = gameToCome(game);
  const sharing = players.filter((player) => !player.bot && !player.remote).length;
  return (
    <Screen class="table" title={game.title()}>
      <h1 class="unseen">{game.title()}</h1>
      <Demonstration
        game={game}
        options={options}
        settings={settings}
        sharing={sharing}
        onDone={() => goBack(`/new/${game.id}`)}
      />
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
      {...tap(() => go(`/demo/${game.id}`))}
    >
      <Icon svg={camera} />
    </button>
  );
}
