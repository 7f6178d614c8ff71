import { Backdrop } from "../art/Backdrop";
import { GAMES } from "../games";
import { MuteKnob, tap } from "./knobs";
import { Languages } from "./Languages";
import { go } from "./route";
import { Screen } from "./Screen";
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
        <MuteKnob />
      </div>
      <div class="barn">
        <div class="barn-gable">
          <Roof />
          <h1>{t("name")}</h1>
        </div>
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
      </div>
      <Unfinished />
    </Screen>
  );
}

const EAVES = "M-1 100L14 36 50 0l36 36 15 64";

function Roof() {
  return (
    <svg class="barn-roof" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="barn-shingles" d={EAVES} />
      <path class="barn-trim" d={EAVES} />
    </svg>
  );
}
