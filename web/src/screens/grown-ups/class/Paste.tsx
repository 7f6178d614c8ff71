import { useState } from "preact/hooks";
import folder from "~icons/fluent-emoji-flat/open-file-folder";
import { house } from "../../../client/grown-ups";
import type { ClassChange, Found, Pupil } from "../../../client/messages.gen";
import type { Refusal } from "../../../client/requests";
import { group } from "../../../shared/players/groups";
import { t as files } from "../files/text";
import { useDrop } from "../files/useDrop";
import { FileButton } from "../words/parts";
import { Names, Questions } from "./Preview";
import { Trouble } from "./Trouble";
import { t } from "./text";
import { type Asked, useSurvey } from "./useSurvey";
import "../words/words.css";

/** Names are typed, pasted or read from a file, and shown as they will be kept before any is saved. */
export function Paste({ first, saved }: { first: boolean; saved(pupils: Pupil[]): void }) {
  const [asked, setAsked] = useState<Asked>({ source: "" });
  const { survey, fresh, refusal: unreadable } = useSurvey(asked);
  const [flipped, setFlipped] = useState<string[]>([]);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [busy, setBusy] = useState(false);
  /** The last import, and the list that it came from. */
  const [added, setAdded] = useState<{ ids: string[]; asked: Asked } | null>(null);
  const [kept, setKept] = useState<number | null>(null);
  const { source } = asked;

  function start(next: Asked) {
    setAsked(next);
    setFlipped([]);
    setRefusal(null);
    setKept(null);
  }
  const open = (file: File) => start({ source: file });
  const dropping = useDrop(open);
  const ticked = ({ known, as_new }: Found) => known === flipped.includes(as_new);
  const flip = ({ as_new }: Found) =>
    setFlipped(flipped.includes(as_new) ? flipped.filter((other) => other !== as_new) : [...flipped, as_new]);
  const names = survey?.names.filter(ticked).map(({ as_new }) => as_new) ?? [];

  function send(route: string, body: unknown, then: (changed: string[]) => void) {
    setBusy(true);
    house<ClassChange>(route, "POST", body)
      .then(({ children, changed }) => {
        then(changed);
        saved(children);
      }, setRefusal)
      .finally(() => setBusy(false));
  }
  const add = () =>
    send("class", { names, group: group.value }, (ids) => {
      start({ source: "" });
      setAdded({ ids, asked });
    });
  const undo = ({ ids, asked: list }: NonNullable<typeof added>) =>
    send("class/undo", { ids }, (gone) => {
      start({ ...list });
      setAdded(null);
      setKept(ids.length - gone.length);
    });

  return (
    <section class="house-card class-import" data-dropping={dropping}>
      <h2>{t(first ? "paste" : "more")}</h2>
      {added && (
        <p class="words-note" role="status" data-testid="class-added">
          {files("added", { count: added.ids.length })}
          <button
            type="button"
            class="house-button"
            data-testid="class-undo"
            disabled={busy}
            onClick={() => undo(added)}
          >
            {files("undo")}
          </button>
        </p>
      )}
      {kept !== null && (
        <p role="status" data-testid="class-undone">
          <b>{kept ? files("undone.but", { count: kept }) : files("undone")}</b>
        </p>
      )}
      <p>{t("paste.note")}</p>
      {typeof source === "string" && (
        <textarea
          data-testid="class-text"
          aria-label={t("names")}
          placeholder={t("example")}
          rows={first ? 7 : 3}
          value={source}
          autocomplete="off"
          spellcheck={false}
          onInput={({ currentTarget: { value } }) => {
            // Answers hold while the list is corrected, but not for another list.
            const same = value.trim() && value.split("\n")[0] === source.split("\n")[0];
            if (same) setAsked({ ...asked, source: value });
            else start({ source: value });
          }}
        />
      )}
      <div class="house-actions class-file">
        <FileButton testid="class-file" icon={folder} label={files("file")} take={open} />
        {typeof source === "string" ? (
          <small>{files("file.note")}</small>
        ) : (
          <>
            <button
              type="button"
              class="house-button"
              data-testid="class-type"
              onClick={() => start({ source: "" })}
            >
              {files("type")}
            </button>
            <b>{source.name}</b>
          </>
        )}
      </div>
      {survey && (
        <>
          <Questions survey={survey} answer={(answers) => start({ ...asked, ...answers })} />
          {!survey.doubt && (
            <>
              <Names survey={survey} ticked={ticked} flip={flip} />
              <button
                type="button"
                class="house-button class-go"
                data-testid="class-add"
                disabled={!names.length || !fresh || busy}
                onClick={add}
              >
                {t("add", { count: names.length })}
              </button>
            </>
          )}
        </>
      )}
      <Trouble refusal={refusal ?? unreadable ?? null} />
    </section>
  );
}
