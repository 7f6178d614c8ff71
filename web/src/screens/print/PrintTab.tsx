import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { house } from "../../client/grown-ups";
import type { SavedList } from "../../client/messages.gen";
import type { Refusal } from "../../client/requests";
import { THEMES } from "../../client/themes.gen";
import { CardBack } from "../../games/moos-code/CardBack";
import { deckOf, readyDeck } from "../../shared/lists";
import { WordPicture } from "../../shared/pictures/WordPicture";
import { language } from "../../ui/language";
import { go } from "../../ui/router";
import { Failure } from "./Failure";
import { BUILT_IN } from "./source";
import { t } from "./text";
import "./tab.css";

/** Every deck that can be printed. */
export default function PrintTab() {
  const [lists, setLists] = useState<SavedList[]>([]);
  const [problem, setProblem] = useState<Refusal | null>(null);
  useEffect(() => {
    house<SavedList[]>("lists").then(setLists, setProblem);
  }, []);
  return (
    <>
      {problem && <Failure problem={problem} />}
      <p>{t("intro")}</p>
      <div class="print-decks">
        {BUILT_IN.map((id) => choice(id, t(id), <CardBack />))}
        {lists.map((list) => choice(deckOf(list), list.name, <CardBack />))}
      </div>
      <h2>{t("ready")}</h2>
      <div class="print-decks">
        {THEMES.map((theme) =>
          choice(
            readyDeck(theme),
            theme.names[language.value],
            <WordPicture word={{ ...theme, text: "" }} />,
          ),
        )}
      </div>
    </>
  );
}

const choice = (deck: string, name: string, picture: ComponentChildren) => (
  <button
    key={deck}
    type="button"
    class="house-card"
    data-testid={`print-${deck}`}
    onClick={() => go(`/print/${deck}`)}
  >
    {picture}
    {name}
  </button>
);
