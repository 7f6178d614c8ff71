import { useEffect, useState } from "preact/hooks";
import buoy from "~icons/fluent-emoji-flat/ring-buoy";
import { house } from "../../../client/grown-ups";
import type { SafetyCopy } from "../../../client/messages.gen";
import { Icon } from "../../../ui/art/Icon";
import { language } from "../../../ui/language";
import { ON_SITE } from "../../../ui/site";
import { Button, useLongWork } from "../controls";
import { t as common } from "../text";
import { moment, Question } from "./parts";
import { t } from "./text";

const megabytes = (bytes: number) =>
  Math.max(0.1, bytes / 1e6).toLocaleString(language.value, {
    style: "unit",
    unit: "megabyte",
    maximumFractionDigits: 1,
  });

/** What each restore has replaced. It is not shown while there is none. */
export function SafetyCopies(props: { busy: boolean; restore(copy: SafetyCopy): void }) {
  const [copies, setCopies] = useState<SafetyCopy[]>([]);
  const [doomed, doom] = useState<SafetyCopy | null>(null);
  const { attempt, busy, status } = useLongWork();
  const ask = (route: string, method?: string) =>
    attempt(async () => {
      doom(null);
      setCopies((await house<{ copies: SafetyCopy[] }>(route, method)).copies);
    });
  useEffect(() => ask("safety-copies"), []);
  if (!copies.length) return null;
  return (
    <section class="house-card backup-wide" data-testid="safety-copies">
      <Icon svg={buoy} />
      <h2>{t("copies")}</h2>
      <div>
        <p>
          {t("copies.note")} {t(ON_SITE ? "copies.site" : "copies.laptop")}
        </p>
        <ul class="backup-rows">
          {copies.map((copy) => (
            <li key={copy.name} data-testid="safety-copy">
              <span>
                <b>{moment(copy.made)}</b>
                <small>
                  {megabytes(copy.bytes)}
                  {!ON_SITE && ` · ${copy.name}`}
                </small>
              </span>
              <Button testid="copy-restore" disabled={busy || props.busy} act={() => props.restore(copy)}>
                {t("copy.restore")}
              </Button>
              <Button testid="copy-delete" danger disabled={busy || props.busy} act={() => doom(copy)}>
                {common("delete")}
              </Button>
            </li>
          ))}
        </ul>
        {status}
      </div>
      {doomed && (
        <Question
          name="copy"
          title={`${t("copy")} · ${moment(doomed.made)}`}
          yes={common("delete")}
          agree={() => ask(`safety-copies/${doomed.name}`, "DELETE")}
          close={() => doom(null)}
        >
          <p>{t("copy.delete")}</p>
        </Question>
      )}
    </section>
  );
}
