import key from "~icons/fluent-emoji-flat/old-key";
import { GAMES } from "../../games";
import { CodeKnob } from "../../screens/join/CodeKnob";
import { Backdrop } from "../../ui/art/Backdrop";
import { Icon } from "../../ui/art/Icon";
import { go } from "../../ui/router";
import { ON_SITE } from "../../ui/site";
import { HoldKnob } from "../../ui/widgets/HoldKnob";
import { MuteKnob, tap } from "../../ui/widgets/knobs";
import { Languages } from "../../ui/widgets/Languages";
import { Screen } from "../../ui/widgets/Screen";
import { Gable } from "./Gable";
import { Meadow } from "./Meadow";
import { t } from "./text";
import { Unfinished } from "./Unfinished";
import "./home.css";

/** A barn with a game behind each door. */
export function Home() {
  return (
    <Screen class="home">
      <Backdrop />
      <div class="corners">
        <Languages />
        <div class="row">
          {!ON_SITE && <CodeKnob />}
          <HoldKnob label={t("house.hold")} tip={t("house.tip")} testid="house" onHeld={() => go("/house")}>
            <Icon svg={key} />
          </HoldKnob>
          <MuteKnob />
        </div>
      </div>
      <div class="barn">
        <Gable />
        <nav class="barn-wall" aria-label={t("games")}>
          {GAMES.map((game) => (
            <button
              key={game.id}
              type="button"
              class="door"
              data-testid={`game-${game.id}`}
              {...tap(() => go(`/new/${game.id}`))}
            >
              <span class="cover" aria-hidden="true">
                <game.Cover />
              </span>
              <b>{game.title()}</b>
            </button>
          ))}
        </nav>
        <Meadow />
      </div>
      <Unfinished />
    </Screen>
  );
}
