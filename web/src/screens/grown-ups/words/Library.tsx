import { useEffect, useState } from "preact/hooks";
import { house } from "../../../client/grown-ups";
import type { Thing, WordList } from "../../../client/messages.gen";
import { request } from "../../../client/requests";
import { THEMES } from "../../../client/themes.gen";
import { WordPicture } from "../../../shared/pictures/WordPicture";
import { LANGUAGES, type Language, language } from "../../../ui/language";
import { go } from "../../../ui/router";
import { Choice } from "../../../ui/widgets/fields";
import { Button } from "../controls";
import { languageName, useWork } from "./parts";
import { t } from "./text";
import "./editor.css";
import "./library.css";

/** How many words are drawn at a time. */
const PAGE = 72;

/** The library's words by theme and count. Those that are ticked, or else all that show, become a new list. */
export function Library({ themeId }: { themeId: string }) {
  const [tongue, setTongue] = useState(language.value);
  const [theme, setTheme] = useState(THEMES.find(({ id }) => id === themeId));
  const [count, setCount] = useState(0);
  const [things, setThings] = useState<Thing[]>([]);
  const [ticked, setTicked] = useState<Thing[]>([]);
  const [most, setMost] = useState(PAGE);
  const { attempt, busy, failure } = useWork();
  useEffect(() => {
    let wanted = true;
    setThings([]);
    setTicked([]);
    attempt(async () => {
      const all = await request<Thing[]>(`/api/library?language=${tongue}`, undefined);
      if (wanted) setThings(all.filter(({ dealt }) => dealt));
    });
    return () => {
      wanted = false;
    };
  }, [tongue]);

  const counts = [...new Set(things.map(({ syllables }) => syllables.length))].sort();
  const found = things.filter(
    ({ themes, syllables }) =>
      (!theme || themes.includes(theme.id)) && (!count || syllables.length === count),
  );
  const taken = ticked.length ? ticked : found;

  async function copy() {
    const list: WordList = {
      name: theme?.names[tongue] ?? t("name.usual"),
      language: tongue,
      entries: taken.map(({ text, syllables, picture }) => ({
        word: text,
        syllables,
        picture,
        voice: "",
        guessed: false,
      })),
      pictures_only: true,
    };
    go(`/house/words/${(await house<{ id: string }>("lists", "POST", list)).id}`);
  }

  return (
    <div class="words">
      <div class="words-top">
        <Button testid="back-to-lists" act={() => go("/house/words")}>
          ‹ {t("back")}
        </Button>
      </div>
      <section class="house-card words-filters">
        <label class="words-field">
          <b>{t("theme")}</b>
          <select
            data-testid="library-theme"
            value={theme?.id ?? ""}
            onChange={({ currentTarget }) => setTheme(THEMES.find(({ id }) => id === currentTarget.value))}
          >
            <option value="">{t("theme.all")}</option>
            {THEMES.map(({ id, names }) => (
              <option key={id} value={id}>
                {names[language.value]}
              </option>
            ))}
          </select>
        </label>
        <label class="words-field">
          <b>{t("language")}</b>
          <select
            data-testid="library-language"
            value={tongue}
            onChange={({ currentTarget }) => setTongue(currentTarget.value as Language)}
          >
            {LANGUAGES.map((tag) => (
              <option key={tag} value={tag}>
                {languageName(tag)}
              </option>
            ))}
          </select>
        </label>
        <Choice
          label={t("counts")}
          testid="library-count"
          value={count}
          choices={[0, ...counts].map((each) => [each, each || t("counts.all")])}
          onChange={setCount}
        />
      </section>
      <div class="words-things" data-testid="things" lang={tongue}>
        {found.slice(0, most).map((thing) => (
          <button
            key={thing.picture}
            type="button"
            data-testid={`thing-${thing.picture}`}
            aria-pressed={ticked.includes(thing)}
            onClick={() =>
              setTicked(
                ticked.includes(thing) ? ticked.filter((other) => other !== thing) : [...ticked, thing],
              )
            }
          >
            <WordPicture word={thing} />
            <b>{thing.text}</b>
            <small>{thing.syllables.join("·\u200b")}</small>
          </button>
        ))}
      </div>
      {found.length > most && (
        <Button testid="more-words" act={() => setMost(most + PAGE)}>
          {t("show")}
        </Button>
      )}
      <footer class="words-foot">
        {failure}
        <p role="status">
          <b>{t("words", { count: taken.length })}</b>
          <small>{t(ticked.length ? "library.ticked" : "library.note")}</small>
        </p>
        <Button testid="copy-words" main disabled={busy || !taken.length} act={() => attempt(copy)}>
          {t("library.copy")}
        </Button>
      </footer>
    </div>
  );
}
