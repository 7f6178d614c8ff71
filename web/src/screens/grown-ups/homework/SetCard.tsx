import { download } from "../../../client/grown-ups";
import type { Batch } from "../../../client/messages.gen";
import { useSavedLists } from "../../../shared/lists";
import { Animal } from "../../../shared/players/Animal";
import { language } from "../../../ui/language";
import { go } from "../../../ui/router";
import { Copyable } from "../../../ui/widgets/Copyable";
import { deckName } from "../class/fields";
import { t as classText } from "../class/text";
import { Button, useLongWork } from "../controls";
import { t } from "./text";

/** Homework that has been set: its slips, its file, each child's link, and who has handed it back. */
export function SetCard({ batch }: { batch: Batch }) {
  const { id, deck, at, level, slips } = batch;
  const name = deckName(deck, useSavedLists());
  const { attempt, busy, status } = useLongWork();
  const file = `/api/house/lists/${deck.replace(/^list:/, "")}/export`;
  return (
    <section class="house-card" data-testid="homework-set">
      <h2>{name}</h2>
      <p>
        {new Date(at * 1000).toLocaleDateString(language.value, { dateStyle: "medium" })} ·{" "}
        {classText(`word.${level}`)} ·{" "}
        <b data-testid="handed-back">
          {t("back", { back: slips.filter(({ sittings }) => sittings).length, all: slips.length })}
        </b>
      </p>
      {batch.needs_file && (
        <p class="house-warning" data-testid="needs-file">
          {t("file.note")}
        </p>
      )}
      <div class="house-actions">
        <Button testid="print-slips" main act={() => go(`/print/slips/${id}`)}>
          {t("print")}
        </Button>
        {batch.needs_file && (
          <Button
            testid="save-file"
            disabled={busy}
            act={() => attempt((watch) => download(file, `${name}.hayloft`, watch))}
          >
            {t("file")}
          </Button>
        )}
      </div>
      {status}
      <details class="homework-links">
        <summary data-testid="links">{t("links")}</summary>
        {slips.map(({ pupil, link, sittings }) => (
          <div key={pupil.id}>
            <Animal animal={pupil.animal} badge={pupil.badge} />
            <span>
              <b>{pupil.name}</b>
              <small>{sittings ? t("sittings", { count: sittings }) : t("sittings.none")}</small>
            </span>
            <Copyable testid={`link-${pupil.id}`} label={pupil.name} text={link} />
          </div>
        ))}
      </details>
    </section>
  );
}
