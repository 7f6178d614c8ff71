import { useEffect, useState } from "preact/hooks";
import basket from "~icons/fluent-emoji-flat/wastebasket";
import { house } from "../../../client/grown-ups";
import type { Trash } from "../../../client/messages.gen";
import { TRASH_DAYS } from "../../../client/numbers.gen";
import { Icon } from "../../../ui/art/Icon";
import { language } from "../../../ui/language";
import { Button, useLongWork } from "../controls";
import { t as common } from "../text";
import { keepDraft } from "../words/draft";
import { Question } from "./parts";
import { t } from "./text";

const day = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString(language.value, { dateStyle: "medium" });

/** Deleted lists, and the photos and recordings that no list uses. */
export function TrashCard() {
  const [trash, setTrash] = useState<Trash | null>(null);
  const [asking, ask] = useState(false);
  const { attempt, busy, status } = useLongWork();
  const look = () => house<Trash>("trash").then(setTrash);
  useEffect(() => attempt(look), []);
  const { lists = [], media = 0, spared = 0 } = trash ?? {};
  const full = lists.length + media > 0;

  async function empty() {
    ask(false);
    setTrash(await house<Trash>("trash", "DELETE"));
    for (const { id } of lists) keepDraft(id, null);
  }

  return (
    <section class="house-card" data-testid="trash">
      <Icon svg={basket} />
      <h2>{t("trash")}</h2>
      <div>
        <p>{t("trash.note", { days: TRASH_DAYS })}</p>
        <ul class="backup-rows">
          {lists.map(({ id, name, until }) => (
            <li key={id} data-testid="deleted-list">
              <span>
                <b>{name}</b>
                <small>{t("trash.until", { date: day(until) })}</small>
              </span>
              <Button
                testid="put-back"
                disabled={busy}
                act={() => attempt(() => house(`lists/${id}/restore`, "POST", {}).then(look))}
              >
                {t("trash.back")}
              </Button>
            </li>
          ))}
          {media > 0 && <li data-testid="trash-media">{t("trash.media", { count: media })}</li>}
          {spared > 0 && <li data-testid="trash-spared">{t("trash.spared", { count: spared })}</li>}
          {trash && !full && !spared && <li data-testid="trash-empty">{t("trash.none")}</li>}
        </ul>
        {trash?.wiping && <p class="house-warning">{common("wiping")}</p>}
        {status}
      </div>
      <Button testid="empty-trash" danger disabled={busy || !full} act={() => ask(true)}>
        {t("trash.do")}
      </Button>
      {asking && (
        <Question
          name="trash"
          title={t("trash.do")}
          yes={t("trash.do")}
          agree={() => attempt(empty)}
          close={() => ask(false)}
        >
          <p>{t("trash.sure")}</p>
        </Question>
      )}
    </section>
  );
}
