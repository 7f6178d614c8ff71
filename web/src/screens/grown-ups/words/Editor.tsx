import { useEffect, useState } from "preact/hooks";
import pot from "~icons/fluent-emoji-flat/pot-of-food";
import type { Entry } from "../../../client/messages.gen";
import { language } from "../../../ui/language";
import { go } from "../../../ui/router";
import { useChanges } from "../../../ui/store";
import { Sheet } from "../../../ui/widgets/Sheet";
import { Button } from "../controls";
import { Advice, useVerdict } from "./Advice";
import { loadList } from "./api";
import { Bring } from "./Bring";
import { Conflict } from "./Conflict";
import { Desk, type Overtaken } from "./desk";
import { type Draft, keptDraft, NEW, withWords } from "./draft";
import { Pictures } from "./Pictures";
import { Problems } from "./Problems";
import { useWork } from "./parts";
import { play } from "./play";
import { Remarks } from "./Remarks";
import { Row } from "./Row";
import { t } from "./text";
import "./editor.css";

/** How many words are drawn at a time. */
const PAGE = 60;
const leave = () => go("/house/words");

export function Editor({ id }: { id: string }) {
  const [desk, setDesk] = useState<Desk | null>(null);
  const { attempt, failure } = useWork();
  async function saved(): Promise<Draft> {
    const blank = { name: "", language: language.value, entries: [], problems: [], typed: "" };
    if (id === NEW) return { ...blank, pictures_only: true };
    const base = await loadList(id);
    return { ...blank, ...base.list, base };
  }
  const load = async () => setDesk(new Desk(id, keptDraft(id) ?? (await saved())));
  useEffect(() => attempt(load), []);
  return desk ? <Editing desk={desk} /> : failure;
}

function Editing({ desk }: { desk: Desk }) {
  const draft = useChanges(desk).value;
  const { entries, problems } = draft;
  const { attempt, busy, failure } = useWork();
  const verdict = useVerdict(draft);
  const [shown, setShown] = useState(PAGE);
  const [news, setNews] = useState<{ text: string; removed?: Entry } | null>(null);
  const [asking, setAsking] = useState(false);
  const [conflict, setConflict] = useState<{ found: Overtaken; next(id: string): void } | null>(null);
  const { unsaved } = desk;
  const removed = news?.removed;

  const bring = (source: File | string) =>
    attempt(async () => {
      const { added, known } = await desk.bring(source);
      const said = [
        added ? t("added", { count: added }) : t("added.none"),
        known ? t("known", { count: known }) : "",
      ];
      setNews({ text: said.join(" ").trim() });
      if (added) document.querySelector(".words-bring")?.scrollIntoView();
    });
  const finish = (saving: () => Promise<string | Overtaken>, next: (id: string) => void) =>
    attempt(async () => {
      setConflict(null);
      const found = await saving();
      if (typeof found === "string") next(found);
      else setConflict({ found, next });
    });
  /** Words still in the box are shown first: nothing is saved unseen. */
  const save = (next: (id: string) => void) =>
    draft.typed.trim() ? bring(draft.typed) : finish(() => desk.save(), next);

  return (
    <div class="words">
      <div class="words-top">
        <Button testid="back-to-lists" act={() => (unsaved ? setAsking(true) : leave())}>
          ‹ {t("back")}
        </Button>
        {unsaved && <small data-testid="unsaved">{t("unsaved")}</small>}
      </div>
      <Bring
        draft={draft}
        busy={busy}
        bring={bring}
        change={(patch) => desk.change(patch)}
        setLanguage={(tag) => attempt(() => desk.setLanguage(tag))}
      />
      <Remarks
        reading={desk.lastReading}
        articles={entries.map(({ word }) => word).filter((word) => draft.articles?.includes(word))}
        answer={(answers) => attempt(() => desk.answer(answers).then(() => setNews(null)))}
        settleArticles={(drop) => desk.settleArticles(drop)}
      />
      <Problems
        problems={problems}
        retry={(problem, text) => attempt(() => desk.retry(problem, text))}
        take={(problem, word) =>
          desk.settle(problem, [
            { word, syllables: [word.replaceAll(" ", "")], guessed: true, picture: "", voice: "" },
          ])
        }
        dismiss={(problem) => desk.settle(problem)}
      />
      <Pictures list={draft} verdict={verdict} change={(patch) => desk.change(patch)} />
      {entries.length > 0 && (
        <section class="house-card words-preview" data-testid="preview">
          <h2>{t("words", { count: entries.length })}</h2>
          <p>{t("preview.note")}</p>
          <ul>
            {entries.slice(0, shown).map((entry) => (
              <Row
                key={entry.word}
                entry={entry}
                language={draft.language}
                change={(patch) => desk.changeWord(entry.word, patch)}
                respell={(text) => desk.respell(entry.word, text)}
                remove={() => {
                  desk.change({ entries: entries.filter((other) => other !== entry) });
                  setNews({ text: t("deleted", { name: entry.word }), removed: entry });
                }}
              />
            ))}
          </ul>
          {entries.length > shown && (
            <Button testid="more-words" act={() => setShown(shown + PAGE)}>
              {t("show")}
            </Button>
          )}
        </section>
      )}
      {(failure || news || entries.length > 0) && (
        <footer class="words-foot" data-ready={!!verdict?.tiles}>
          {failure}
          <p>
            {entries.length > 0 && <Advice verdict={verdict} />}
            <small role="status" data-testid="news">
              {[news?.text, problems.length && t("problems.left", { count: problems.length })]
                .filter(Boolean)
                .join(" ")}
            </small>
          </p>
          <div class="house-actions">
            {removed && (
              <Button
                testid="undo-remove"
                act={() => {
                  desk.change({ entries: withWords(entries, [removed]) });
                  setNews(null);
                }}
              >
                {t("undo")}
              </Button>
            )}
            <Button testid="save-list" disabled={busy || !entries.length} act={() => save(leave)}>
              {t("save")}
            </Button>
            <Button
              testid="save-and-play"
              main
              icon={pot}
              disabled={busy || !verdict?.tiles}
              act={() => save(play)}
            >
              {t("save.play")}
            </Button>
          </div>
        </footer>
      )}
      {conflict && (
        <Conflict
          found={conflict.found}
          keepBoth={() => finish(() => desk.saveBoth(conflict.found), conflict.next)}
          keepApart={() => finish(() => desk.saveAsNew(t("copy.name", { name: draft.name })), conflict.next)}
          close={() => setConflict(null)}
        />
      )}
      {asking && (
        <Sheet asks title={t("unsaved")} onClose={() => setAsking(false)}>
          <p>{t("unsaved.note")}</p>
          <div class="house-actions">
            <Button
              testid="keep-draft"
              main
              act={() => {
                desk.change({}); // another tab may have kept its own draft since
                leave();
              }}
            >
              {t("keep")}
            </Button>
            <Button
              testid="discard-draft"
              danger
              act={() => {
                desk.discard();
                leave();
              }}
            >
              {t("discard")}
            </Button>
          </div>
        </Sheet>
      )}
    </div>
  );
}
