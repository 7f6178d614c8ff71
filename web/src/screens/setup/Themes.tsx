import { useState } from "preact/hooks";
import { THEMES } from "../../client/themes.gen";
import { isList, readyDeck, type Theme, themeOf } from "../../shared/lists";
import { WordPicture } from "../../shared/pictures/WordPicture";
import { language } from "../../ui/language";
import { narrate } from "../../ui/narrator";
import { Glyph } from "../../ui/widgets/Glyph";
import { tap } from "../../ui/widgets/knobs";
import { Sheet } from "../../ui/widgets/Sheet";
import { t } from "./text";

/** As many as fit a phone. One that was chosen from the sheet takes the last place. */
const IN_ROW = 4;

interface Props {
  deck: string | undefined;
  /** Undefined is the game's usual deck. */
  choose(deck: string | undefined): void;
}

/** The words to play with, chosen by picture: a few themes in a row, and all of them on a sheet. */
export function Themes({ deck, choose }: Props) {
  const [open, setOpen] = useState(false);
  const chosen = themeOf(deck);
  const row = THEMES.slice(0, IN_ROW);
  if (chosen && !row.includes(chosen)) row[IN_ROW - 1] = chosen;

  function button(theme: Theme | undefined, prefix: string) {
    const name = theme?.names[language.value] ?? t("theme.usual");
    const pick = () => {
      choose(theme && readyDeck(theme));
      setOpen(false);
      void narrate(name);
    };
    return (
      <button
        key={theme?.id}
        type="button"
        data-testid={`${prefix}-${theme?.id ?? "usual"}`}
        title={name}
        aria-label={name}
        aria-pressed={theme ? theme === chosen : !isList(deck)}
        {...tap(pick)}
      >
        <WordPicture word={{ text: name, picture: theme?.picture ?? "pot-of-food" }} />
        {prefix !== "theme" && <small>{name}</small>}
      </button>
    );
  }

  return (
    <>
      <fieldset class="themes setup-themes" aria-label={t("themes")}>
        {[undefined, ...row].map((theme) => button(theme, "theme"))}
        <button type="button" data-testid="themes" aria-label={t("themes.all")} {...tap(() => setOpen(true))}>
          <Glyph name="more" />
        </button>
      </fieldset>
      {open && (
        <Sheet title={t("themes")} onClose={() => setOpen(false)}>
          <div class="themes themes-all">{THEMES.map((theme) => button(theme, "any-theme"))}</div>
        </Sheet>
      )}
    </>
  );
}
