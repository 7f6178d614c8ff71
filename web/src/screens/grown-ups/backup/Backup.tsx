import { useState } from "preact/hooks";
import cap from "~icons/fluent-emoji-flat/graduation-cap";
import inbox from "~icons/fluent-emoji-flat/inbox-tray";
import outbox from "~icons/fluent-emoji-flat/outbox-tray";
import { download, houseFetch } from "../../../client/grown-ups";
import type { Refusal } from "../../../client/requests";
import type { Watcher } from "../../../client/transfers";
import { Icon } from "../../../ui/art/Icon";
import { EraseEveryone } from "../children/Erase";
import { t as childrenText } from "../children/text";
import { Button, Failure, useLongWork } from "../controls";
import { moment, Question } from "./parts";
import { SafetyCopies } from "./SafetyCopies";
import { TrashCard } from "./TrashCard";
import { t } from "./text";
import "./backup.css";

const EXPLAINED = ["bad_backup", "newer_backup", "too_large", "backup_too_large", "no_backup"] as const;

type News = { at: "saved"; name: string } | { at: "restored" | "erased" };
/** A file, or a safety copy that the host has. */
type Source = { title: string; made: number; route: string; body?: File };

/** Everything that is stored: as one file and back, and the ways to be rid of it. */
export default function Backup() {
  const { attempt, busy, refusal, status } = useLongWork();
  const [news, setNews] = useState<News | null>(null);
  const [chosen, choose] = useState<Source | null>(null);
  const [erasing, setErasing] = useState(false);
  /** Counts the times that all the data has changed. */
  const [changes, setChanges] = useState(0);

  function run(work: (watch: Watcher) => Promise<News>) {
    choose(null);
    setNews(null);
    attempt((watch) => work(watch).then(setNews));
  }

  async function save(watch: Watcher): Promise<News> {
    // Swedish writes the local date as 2026-03-09, which sorts.
    const name = `hayloft-${new Date().toLocaleDateString("sv")}.sqlite3`;
    await download("/api/house/backup", name, watch);
    return { at: "saved", name };
  }

  async function restore({ route, body }: Source, watch: Watcher): Promise<News> {
    await houseFetch(`/api/house/${route}`, { method: "POST", body: body ?? "" }, watch).finally(() =>
      setChanges((count) => count + 1),
    );
    return { at: "restored" };
  }

  return (
    <div class="backup">
      <section class="house-card">
        <Icon svg={outbox} />
        <h2>{t("save")}</h2>
        <p>{t("save.note")}</p>
        <Button testid="backup-save" disabled={busy} act={() => run(save)}>
          {t("save.do")}
        </Button>
      </section>
      <section class="house-card">
        <Icon svg={inbox} />
        <h2>{t("restore")}</h2>
        <p>{t("restore.note")}</p>
        <label class="house-button">
          {t("restore.choose")}
          <input
            type="file"
            data-testid="backup-file"
            disabled={busy}
            onChange={({ currentTarget: input }) => {
              const body = input.files?.[0];
              if (body) choose({ title: body.name, made: body.lastModified / 1000, route: "restore", body });
              input.value = "";
            }}
          />
        </label>
      </section>
      <div
        key={busy ? "busy" : (news?.at ?? refusal?.code)}
        ref={reveal}
        class="backup-news"
        role="status"
        data-testid="backup-news"
        data-at={busy ? "busy" : refusal ? "failed" : (news?.at ?? "rest")}
      >
        {refusal && !busy ? <Trouble refusal={refusal} /> : status}
        {news && !busy && <p class="house-card">{t(news.at, news)}</p>}
      </div>
      <SafetyCopies
        key={`copies ${changes}`}
        busy={busy}
        restore={({ name, made }) =>
          choose({ title: t("copy"), made, route: `safety-copies/${name}/restore` })
        }
      />
      <TrashCard key={`trash ${changes}`} />
      <section class="house-card">
        <Icon svg={cap} />
        <h2>{t("year")}</h2>
        <p>{t("year.note")}</p>
        <Button testid="erase-everyone" danger disabled={busy} act={() => setErasing(true)}>
          {childrenText("everyone")}
        </Button>
      </section>
      {erasing && (
        <EraseEveryone
          close={() => setErasing(false)}
          erased={() => {
            setErasing(false);
            setChanges(changes + 1);
            run(async () => ({ at: "erased" }));
          }}
        />
      )}
      {chosen && (
        <Question
          name="backup"
          title={t("confirm")}
          yes={t("confirm.do")}
          agree={() => run((watch) => restore(chosen, watch))}
          close={() => choose(null)}
        >
          <p class="backup-file">
            <b>{chosen.title}</b>
            {moment(chosen.made)}
          </p>
          <p>{t("confirm.note")}</p>
        </Question>
      )}
    </div>
  );
}

/** On a phone the news may be far from the button that caused it. */
const reveal = (news: HTMLElement | null) => news?.firstElementChild?.scrollIntoView({ block: "nearest" });

function Trouble({ refusal }: { refusal: Refusal }) {
  const known = EXPLAINED.find((each) => each === refusal.code);
  if (!known) return <Failure refusal={refusal} />;
  return (
    <p class="problem">
      <b>{t(known)}</b>
      <small>{t("unchanged")}</small>
    </p>
  );
}
