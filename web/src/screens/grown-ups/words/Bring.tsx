import folder from "~icons/fluent-emoji-flat/open-file-folder";
import { MOST_LIST_NAME } from "../../../client/numbers.gen";
import { LANGUAGES } from "../../../ui/language";
import { Button } from "../controls";
import { useDrop } from "../files/useDrop";
import type { Draft } from "./draft";
import { FileButton, languageName } from "./parts";
import { t } from "./text";

/** Offered by name. Any other language is `und`, the tag for one that is not stated. */
const OTHERS =
  "ar bg ca cs cy da el es et fi fr ga he hi hr hu it lt lv nb nl pt ro ru sk sl sr sv tr uk vi".split(" ");

/** The list's name and language, and the ways to bring words. A file may be dropped anywhere on the page. */
export function Bring(props: {
  draft: Draft;
  busy: boolean;
  change(patch: Partial<Draft>): void;
  setLanguage(tag: string): void;
  bring(source: File | string): void;
}) {
  const { draft, change, bring } = props;
  const dropping = useDrop(bring);
  const suggested = LANGUAGES.find((tag) => tag === draft.language);
  const others = [
    ...new Set([...OTHERS, ...(suggested || draft.language === "und" ? [] : [draft.language])]),
  ];
  return (
    <section class="house-card words-bring" data-dropping={dropping} data-started={draft.entries.length > 0}>
      <label class="words-field">
        <b>{t("name")}</b>
        <input
          data-testid="list-name"
          value={draft.name}
          maxLength={MOST_LIST_NAME}
          placeholder={t("name.usual")}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
      </label>
      <label class="words-field">
        <b>{t("language")}</b>
        <select
          data-testid="list-language"
          value={draft.language}
          disabled={props.busy}
          onChange={(event) => props.setLanguage(event.currentTarget.value)}
        >
          {LANGUAGES.map(option)}
          <optgroup label={t("language.own")}>
            {others.sort((a, b) => languageName(a).localeCompare(languageName(b))).map(option)}
            <option value="und">{t("language.other")}</option>
          </optgroup>
        </select>
      </label>
      <label class="words-field words-box">
        <span>
          <b>{t(draft.entries.length ? "type.more" : "type")}</b>{" "}
          <small>{t(suggested ? "type.note" : "type.own")}</small>
        </span>
        <textarea
          data-testid="words-text"
          lang={draft.language}
          value={draft.typed}
          autocapitalize="off"
          placeholder={draft.entries.length ? "" : t("type.example", {}, suggested)}
          onInput={(event) => change({ typed: event.currentTarget.value })}
        />
      </label>
      <div class="house-actions">
        <Button
          testid="add-words"
          main
          disabled={props.busy || !draft.typed.trim()}
          act={() => bring(draft.typed)}
        >
          {t("add")}
        </Button>
        <FileButton testid="words-file" icon={folder} label={t("file")} take={bring} />
        <small>{t(props.busy ? "reading" : "file.note")}</small>
      </div>
    </section>
  );
}

const option = (tag: string) => (
  <option key={tag} value={tag}>
    {languageName(tag)}
  </option>
);
