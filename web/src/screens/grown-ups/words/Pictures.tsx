import type { Entry, Prospect, WordList } from "../../../client/messages.gen";
import { Toggle } from "../../../ui/widgets/fields";
import { t } from "./text";

const NAMED = 12;

/** The groups of words that have the same picture. */
function sharing(entries: Entry[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const { word, picture } of entries) {
    if (picture) groups.set(picture, [...(groups.get(picture) ?? []), word]);
  }
  return [...groups.values()].filter((words) => words.length > 1);
}

const listed = (words: string[]) => words.slice(0, NAMED).join(", ") + (words.length > NAMED ? "…" : "");

/** Which words have no picture or share one, and what games do with them. */
export function Pictures(props: {
  list: WordList;
  verdict: Prospect | null;
  change(patch: Partial<WordList>): void;
}) {
  const { entries, pictures_only: picturesOnly } = props.list;
  const bare = entries.filter(({ picture }) => !picture).map(({ word }) => word);
  const shared = sharing(entries);
  if (!bare.length && !shared.length) return null;
  const fate = !picturesOnly ? "bare.written" : props.verdict?.needs_reading ? "bare.needed" : "bare.left";
  return (
    <section class="house-card words-problems words-pictures">
      {bare.length > 0 && (
        <>
          <p data-testid="no-picture">
            <b>{t("bare", { count: bare.length, words: listed(bare) })}</b> {t(fate)}
          </p>
          <Toggle
            label={t("canRead")}
            testid="can-read"
            value={!picturesOnly}
            onChange={(reads) => props.change({ pictures_only: !reads })}
          />
        </>
      )}
      {shared.length > 0 && (
        <p data-testid="same-picture">
          <b>{t("shared", { words: listed(shared.map((words) => words.join(" / "))) })}</b> {t("shared.note")}
        </p>
      )}
    </section>
  );
}
