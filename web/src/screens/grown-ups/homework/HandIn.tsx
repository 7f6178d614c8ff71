import { useState } from "preact/hooks";
import picture from "~icons/fluent-emoji-flat/framed-picture";
import { house } from "../../../client/grown-ups";
import type { HandedIn } from "../../../client/messages.gen";
import type { Refusal } from "../../../client/requests";
import { play } from "../../../ui/sound";
import { Button } from "../controls";
import { FileButton } from "../words/parts";
import { Camera } from "./Camera";
import { readPhoto } from "./scan";
import { t } from "./text";

const EXPLAINED = ["no_result", "cut_short", "other_teacher", "erased", "newer", "too_large"] as const;

/** Takes results from the camera, a picture or pasted text, and says what became of each. */
export function HandIn({ taken }: { taken(): void }) {
  const [typed, setTyped] = useState("");
  const [scanning, setScanning] = useState(false);
  const [news, setNews] = useState<{ text: string; good: boolean }[]>([]);
  const tell = (text: string, good = false) => setNews((older) => [{ text, good }, ...older]);

  /** Says whether it was taken. */
  const handIn = (result: string) =>
    house<HandedIn>("homework/results", "POST", { result }).then(
      ({ pupil: { name }, added, total }) => {
        tell(added ? t("added", { name, count: added, ...total }) : t("known", { name }), true);
        play("ding");
        taken();
        return true;
      },
      ({ code, message }: Refusal) => {
        const known = EXPLAINED.find((each) => each === code);
        tell(known ? t(known) : `${t("failed")} ${message}`);
        return false;
      },
    );

  /** Several may be pasted at once. Those that are refused stay in the box. */
  async function paste() {
    const refused = [];
    for (const one of typed.match(/HAYLOFT\d[\s\S]*?(?=HAYLOFT\d|$)/gi) ?? [typed]) {
      if (!(await handIn(one))) refused.push(one);
    }
    setTyped(refused.join(""));
  }

  return (
    <section class="house-card">
      <h2>{t("handIn")}</h2>
      <p>{t("handIn.note")}</p>
      <textarea
        data-testid="result-text"
        aria-label={t("handIn")}
        placeholder="HAYLOFT1-…"
        rows={2}
        value={typed}
        spellcheck={false}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <div class="house-actions">
        <Button testid="hand-in" main disabled={!typed.trim()} act={paste}>
          {t("add")}
        </Button>
        {navigator.mediaDevices && (
          <Button testid="scan" act={() => setScanning(!scanning)}>
            {t(scanning ? "scan.stop" : "scan")}
          </Button>
        )}
        <FileButton
          testid="result-photo"
          icon={picture}
          label={t("photo")}
          take={(file) => readPhoto(file).then((text) => void (text ? handIn(text) : tell(t("photo.none"))))}
        />
      </div>
      {scanning && (
        <Camera
          seen={handIn}
          failed={() => {
            setScanning(false);
            tell(t("scan.failed"));
          }}
        />
      )}
      <div class="homework-news" role="log" data-testid="hand-in-news">
        {news.map(({ text, good }, age) => (
          <p key={news.length - age} data-good={good}>
            {text}
          </p>
        ))}
      </div>
    </section>
  );
}
