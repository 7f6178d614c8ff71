import { useState } from "preact/hooks";
import folder from "~icons/fluent-emoji-flat/open-file-folder";
import { house } from "../../client/grown-ups";
import type { Refusal } from "../../client/requests";
import { Gate } from "../gate/Gate";
import { setGate } from "../gate/latch";
import { Button } from "../grown-ups/controls";
import { importList, loadList } from "../grown-ups/words/api";
import { FileButton } from "../grown-ups/words/parts";
import { Kitchen } from "../syllable-practice/Kitchen";
import { addMedia, doWithoutFile, type Homework } from "./satchel";
import { t } from "./text";
import "../grown-ups/grown-ups.css";
import "../grown-ups/words/words.css";

/** Asks a grown-up for the file with the homework's photos and recordings. It becomes a list on this device. */
export function TeachersFile({ homework, leave, goOn }: { homework: Homework; leave(): void; goOn(): void }) {
  const [grownUp, setGrownUp] = useState(false);
  const [fault, setFault] = useState<"file.other" | "file.failed" | null>(null);

  function finish() {
    if (grownUp) setGate(false);
    goOn();
  }

  async function take(file: File) {
    const id = await importList(file);
    const { entries } = (await loadList(id)).list;
    const found = entries.map(({ word, picture, voice }) => ({ text: word, picture, voice }));
    if (!homework.words.some((word) => found.some(({ text }) => text === word.text))) {
      await house(`lists/${id}`, "DELETE");
      return setFault("file.other");
    }
    addMedia(homework.id, found);
    finish();
  }
  const failed = ({ code }: Refusal) => setFault(code === "import" ? "file.other" : "file.failed");

  const screen = (
    <Kitchen title={t("title")} leave={leave}>
      <div class="homework">
        <div class="card homework-card">
          <p>{t("file.note")}</p>
          <div class="house-actions">
            {grownUp ? (
              <FileButton
                testid="homework-file"
                icon={folder}
                label={t("file.open")}
                take={(file) => take(file).catch(failed)}
              />
            ) : (
              <Button testid="have-file" main act={() => setGrownUp(true)}>
                {t("file.have")}
              </Button>
            )}
            <Button
              testid="without-file"
              act={() => {
                doWithoutFile(homework.id);
                finish();
              }}
            >
              {t("file.without")}
            </Button>
          </div>
          <p role="status">{fault && <b>{t(fault)}</b>}</p>
        </div>
      </div>
    </Kitchen>
  );
  return grownUp ? <Gate>{screen}</Gate> : screen;
}
