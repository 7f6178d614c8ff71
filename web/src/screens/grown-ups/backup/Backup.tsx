import { useState } from "preact/hooks";
import inbox from "~icons/fluent-emoji-flat/inbox-tray";
import outbox from "~icons/fluent-emoji-flat/outbox-tray";
import { download, houseFetch } from "../../../client/grown-ups";
import type { Refusal } from "../../../client/requests";
import { Icon } from "../../../ui/art/Icon";
import { language, texts } from "../../../ui/language";
import { Sheet } from "../../../ui/widgets/Sheet";
import { t as common } from "../text";
import de from "./lang/de.json";
import en from "./lang/en.json";
import pl from "./lang/pl.json";
import "./backup.css";

const t = texts({ en, pl, de });
const EXPLAINED = ["bad_backup", "newer_backup", "too_large"] as const;

type Progress =
  | { at: "rest" | "busy" }
  | { at: "saved"; name: string }
  | { at: "restored"; kept: string }
  | { at: "failed"; refusal: Refusal };

async function save(): Promise<Progress> {
  // Swedish writes the local date as 2026-03-09, which sorts.
  const name = `hayloft-${new Date().toLocaleDateString("sv")}.sqlite3`;
  await download("/api/house/backup", name);
  return { at: "saved", name };
}

async function restore(file: File): Promise<Progress> {
  // No time limit here: giving up would not stop the server, and a large file takes a while.
  const answer = await houseFetch("/api/house/restore", { method: "POST", body: file, signal: null });
  return { at: "restored", kept: (await answer.json()).kept };
}

/** Everything on this computer as one file, and back. */
export default function Backup() {
  const [progress, setProgress] = useState<Progress>({ at: "rest" });
  const [chosen, choose] = useState<File | null>(null);
  const busy = progress.at === "busy";

  function run(work: Promise<Progress>) {
    choose(null);
    setProgress({ at: "busy" });
    work.then(setProgress, (refusal) => setProgress({ at: "failed", refusal }));
  }

  return (
    <div class="backup">
      <section class="house-card">
        <Icon svg={outbox} />
        <h2>{t("save")}</h2>
        <p>{t("save.note")}</p>
        <button
          type="button"
          class="house-button"
          data-testid="backup-save"
          disabled={busy}
          onClick={() => run(save())}
        >
          {t("save.do")}
        </button>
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
              choose(input.files?.[0] ?? null);
              input.value = "";
            }}
          />
        </label>
      </section>
      <div class="backup-news" role="status" data-testid="backup-news" data-at={progress.at}>
        <News progress={progress} />
      </div>
      {chosen && (
        <Sheet asks title={t("confirm")} onClose={() => choose(null)}>
          <p class="backup-file">
            <b>{chosen.name}</b>
            {new Date(chosen.lastModified).toLocaleString(language.value, {
              dateStyle: "long",
              timeStyle: "short",
            })}
          </p>
          <p>{t("confirm.note")}</p>
          <div class="house-actions">
            <button
              type="button"
              class="house-button"
              data-testid="backup-cancel"
              onClick={() => choose(null)}
            >
              {common("cancel")}
            </button>
            <button
              type="button"
              class="house-button"
              data-danger="true"
              data-testid="backup-confirm"
              onClick={() => run(restore(chosen))}
            >
              {t("confirm.do")}
            </button>
          </div>
        </Sheet>
      )}
    </div>
  );
}

function News({ progress }: { progress: Progress }) {
  switch (progress.at) {
    case "rest":
      return null;
    case "busy":
      return <p class="house-card">{t("busy")}</p>;
    case "saved":
      return <p class="house-card">{t("saved", { name: progress.name })}</p>;
    case "restored":
      return (
        <p class="house-card">
          <b>{t("restored")}</b> {t("restored.kept")} <code>{progress.kept}</code>
        </p>
      );
    case "failed": {
      const { code, message } = progress.refusal;
      const known = EXPLAINED.find((each) => each === code);
      return (
        <p class="problem">
          <b>{known ? t(known) : common(code === "unreachable" ? "unreachable" : "failed")}</b>
          {known ? <small>{t("unchanged")}</small> : <small lang="en">{message}</small>}
        </p>
      );
    }
  }
}
