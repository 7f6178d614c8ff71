import type { JSX } from "preact";
import { LANGUAGES, type Language, language, setLanguage } from "../language";
import { tap } from "./knobs";
import { t } from "./text";

const FLAGS: Record<Language, () => JSX.Element> = {
  en: () => (
    <>
      <path d="M0 0h30v30H0z" fill="#274b9f" />
      <path d="M0 0l30 30M30 0L0 30" stroke="#fff" stroke-width="5" />
      <path d="M0 0l30 30M30 0L0 30" stroke="#d9303e" stroke-width="1.8" />
      <path d="M15 0v30M0 15h30" stroke="#fff" stroke-width="8.5" />
      <path d="M15 0v30M0 15h30" stroke="#d9303e" stroke-width="5" />
    </>
  ),
  pl: () => (
    <>
      <path d="M0 0h30v30H0z" fill="#fff" />
      <path d="M0 15h30v15H0z" fill="#d9303e" />
    </>
  ),
  de: () => (
    <>
      <path d="M0 0h30v30H0z" fill="#2b2523" />
      <path d="M0 10h30v20H0z" fill="#d9303e" />
      <path d="M0 20h30v10H0z" fill="#ffcb2e" />
    </>
  ),
};

/** A flag for each language, named in that language. */
export function Languages() {
  return (
    <fieldset class="languages" aria-label={t("language")}>
      {LANGUAGES.map((tongue) => (
        <button
          key={tongue}
          type="button"
          class="knob"
          lang={tongue}
          data-testid={`language-${tongue}`}
          aria-label={t("tongue", {}, tongue)}
          aria-pressed={tongue === language.value}
          {...tap(() => setLanguage(tongue))}
        >
          <svg class="icon" viewBox="0 0 30 30" aria-hidden="true">
            {FLAGS[tongue]()}
          </svg>
        </button>
      ))}
    </fieldset>
  );
}
