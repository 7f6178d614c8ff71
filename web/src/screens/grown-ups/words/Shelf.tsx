import { useEffect, useRef, useState } from "preact/hooks";
import ear from "~icons/fluent-emoji-flat/ear";
import tray from "~icons/fluent-emoji-flat/inbox-tray";
import memo from "~icons/fluent-emoji-flat/memo";
import pencil from "~icons/fluent-emoji-flat/pencil";
import pot from "~icons/fluent-emoji-flat/pot-of-food";
import printer from "~icons/fluent-emoji-flat/printer";
import { download, house } from "../../../client/grown-ups";
import type { Prospect, SavedList } from "../../../client/messages.gen";
import { MOST_LIST_NAME } from "../../../client/numbers.gen";
import { Icon } from "../../../ui/art/Icon";
import { language } from "../../../ui/language";
import { go } from "../../../ui/router";
import { Sheet } from "../../../ui/widgets/Sheet";
import { Button } from "../controls";
import { importList, renameList } from "./api";
import { keepDraft, keptDraft, NEW } from "./draft";
import { FileButton, languageName, useWork } from "./parts";
import { play, practise } from "./play";
import { Ready } from "./Ready";
import { t } from "./text";

const open = (id: string) => go(`/house/words/${id}`);

/** The saved lists. */
export function Shelf() {
  const [lists, setLists] = useState<SavedList[] | null>(null);
  const [deleted, setDeleted] = useState<SavedList[]>([]);
  const [chosen, choose] = useState<SavedList | null>(null);
  const { attempt, failure } = useWork();
  const asked = useRef(0);
  const change = (work: () => Promise<unknown>) =>
    attempt(async () => {
      choose(null);
      await work();
      const number = ++asked.current;
      const found = await house<SavedList[]>("lists");
      if (number === asked.current) setLists(found);
    });
  useEffect(() => change(async () => {}), []);

  /** A list that makes no game opens instead, where the advice says what to add. */
  const ifPlayable = (id: string, then: () => void) =>
    attempt(async () => {
      const { tiles } = await house<Prospect>("lists/check", "POST", await house(`lists/${id}`));
      if (tiles) then();
      else open(id);
    });

  return (
    <div class="words">
      <section class="house-card words-welcome">
        <Icon svg={memo} />
        <div>
          <h2>{t("welcome")}</h2>
          <p>{t("welcome.note")}</p>
        </div>
        <div class="house-actions">
          <Button testid="new-list" main act={() => open(NEW)}>
            {t(keptDraft(NEW) ? "resume" : "new")}
          </Button>
          <FileButton
            testid="import-list"
            icon={tray}
            label={t("import")}
            take={(body) => change(() => importList(body))}
          />
        </div>
      </section>
      {failure}
      {deleted.map((list) => (
        <p key={list.id} class="words-note" role="status">
          <span>{t("deleted.list", { name: list.name })}</span>
          <Button
            testid="undo-delete"
            act={() =>
              change(async () => {
                await house(`lists/${list.id}/restore`, "POST", {});
                setDeleted((all) => all.filter((other) => other !== list));
              })
            }
          >
            {t("undo")}
          </Button>
        </p>
      ))}
      <ul class="house-games">
        {lists?.map((list) => (
          <li key={list.id} class="house-card" data-testid="list" data-id={list.id}>
            <div class="house-about">
              <h2>{list.name}</h2>
              <small>
                {keptDraft(list.id) && <b data-stage="unsaved">{t("unsaved")}</b>}
                {t("words", { count: list.words })} · {languageName(list.language)} ·{" "}
                {new Date(list.updated * 1000).toLocaleDateString(language.value, { dateStyle: "medium" })}
              </small>
            </div>
            <div class="house-actions words-choices">
              <Button testid="play-list" main icon={pot} act={() => ifPlayable(list.id, () => play(list.id))}>
                {t("play")}
              </Button>
              <Button testid="print-list" icon={printer} act={() => go(`/print/list:${list.id}`)}>
                {t("print")}
              </Button>
              <Button testid="practise-list" icon={ear} act={() => attempt(() => practise(list.id))}>
                {t("practise")}
              </Button>
              <Button testid="open-list" icon={pencil} act={() => open(list.id)}>
                {t("edit")}
              </Button>
              <Button testid="more-list" act={() => choose(list)}>
                {t("more")}
              </Button>
            </div>
          </li>
        ))}
      </ul>
      {lists && <Ready attempt={attempt} />}
      {chosen && (
        <More
          list={chosen}
          change={change}
          onDeleted={(name) => setDeleted((all) => [...all, { ...chosen, name }])}
          onClose={() => choose(null)}
        />
      )}
    </div>
  );
}

function More(props: {
  list: SavedList;
  change(work: () => Promise<unknown>): void;
  onDeleted(name: string): void;
  onClose(): void;
}) {
  const { list, change } = props;
  const [typed, setTyped] = useState(list.name);
  const name = typed.trim() || list.name;
  const route = `lists/${list.id}`;

  async function rename() {
    if (name === list.name) return;
    await renameList(list.id, name);
    const draft = keptDraft(list.id);
    if (draft) keepDraft(list.id, { ...draft, name });
  }
  const close = () => (name === list.name ? props.onClose() : change(rename));
  const copyName = name === list.name ? t("copy.name", { name }).slice(0, MOST_LIST_NAME) : name;

  return (
    <Sheet title={t("list")} onClose={close}>
      <label class="words-field">
        <b>{t("name")}</b>
        <input
          data-testid="rename-list"
          value={typed}
          maxLength={MOST_LIST_NAME}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && close()}
        />
      </label>
      <p>{t("export.note")}</p>
      <div class="house-actions">
        <Button
          testid="export-list"
          act={() =>
            change(() => rename().then(() => download(`/api/house/${route}/export`, `${name}.hayloft`)))
          }
        >
          {t("export")}
        </Button>
        <Button
          testid="copy-list"
          act={() => change(() => house(`${route}/copy`, "POST", { name: copyName }))}
        >
          {t("copy")}
        </Button>
        <Button
          testid="delete-list"
          danger
          act={() =>
            change(() =>
              rename()
                .then(() => house(route, "DELETE"))
                .then(() => props.onDeleted(name)),
            )
          }
        >
          {t("delete")}
        </Button>
      </div>
    </Sheet>
  );
}
