import ear from "~icons/fluent-emoji-flat/ear";
import magnifier from "~icons/fluent-emoji-flat/magnifying-glass-tilted-left";
import pot from "~icons/fluent-emoji-flat/pot-of-food";
import printer from "~icons/fluent-emoji-flat/printer";
import { THEMES } from "../../../client/themes.gen";
import { readyDeck, readyId } from "../../../shared/lists";
import { WordPicture } from "../../../shared/pictures/WordPicture";
import { language } from "../../../ui/language";
import { go } from "../../../ui/router";
import { Button } from "../controls";
import { play, practise } from "./play";
import { t } from "./text";
import "./library.css";

/** The library's lists, in the page's language. */
export function Ready({ attempt }: { attempt(work: () => Promise<unknown>): void }) {
  return (
    <section class="words-ready">
      <header>
        <div>
          <h2>{t("ready")}</h2>
          <p>{t("ready.note")}</p>
        </div>
        <Button testid="browse" icon={magnifier} act={() => go("/house/words/library")}>
          {t("browse")}
        </Button>
      </header>
      <ul>
        {THEMES.map((theme) => (
          <li key={theme.id} class="house-card" data-testid={`ready-${theme.id}`}>
            <button
              type="button"
              class="words-theme"
              data-testid="see-ready"
              onClick={() => go(`/house/words/library/${theme.id}`)}
            >
              <WordPicture word={{ text: "", picture: theme.picture }} />
              <span>
                <b>{theme.names[language.value]}</b>
                <small>{t("ready.see")}</small>
              </span>
            </button>
            <div>
              <Button testid="play-ready" icon={pot} act={() => play(readyId(theme))}>
                {t("play")}
              </Button>
              <Button testid="print-ready" icon={printer} act={() => go(`/print/${readyDeck(theme)}`)}>
                {t("print")}
              </Button>
              <Button testid="practise-ready" icon={ear} act={() => attempt(() => practise(readyId(theme)))}>
                {t("practise")}
              </Button>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
