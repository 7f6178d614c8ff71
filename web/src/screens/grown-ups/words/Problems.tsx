import { useState } from "preact/hooks";
import type { RowProblem } from "../../../client/messages.gen";
import { language } from "../../../ui/language";
import { Button } from "../controls";
import { Cross } from "./parts";
import { t } from "./text";

const EXPLAINED = [
  "not_a_word",
  "bad_count",
  "bad_split",
  "disagree",
  "ambiguous",
  "conflict",
  "needs_split",
] as const;
const SHOWN = 10;

interface Actions {
  /** Reads the row again as `text`. */
  retry(problem: RowProblem, text: string): void;
  /** Takes `text` as one syllable, to be split by tapping. */
  take(problem: RowProblem, text: string): void;
  dismiss(problem: RowProblem): void;
}

/** The rows that could not be read, each with why, and a box to put it right. */
export function Problems({ problems, ...actions }: Actions & { problems: RowProblem[] }) {
  if (!problems.length) return null;
  return (
    <section class="house-card words-problems">
      <h2>{t("problems", { count: problems.length })}</h2>
      <ul>
        {problems.slice(0, SHOWN).map((problem) => (
          <Problem key={`${problem.row} ${problem.code} ${problem.word}`} problem={problem} {...actions} />
        ))}
      </ul>
    </section>
  );
}

function Problem({ problem, retry, take, dismiss }: Actions & { problem: RowProblem }) {
  const [text, setText] = useState(problem.word);
  const code = EXPLAINED.find((known) => known === problem.code);
  return (
    <li data-testid={`problem-${problem.row}`} data-code={problem.code}>
      <label class="words-field">
        <span>
          <b>{t("row", { row: problem.row })}</b> {t(`why.${code ?? "other"}`)}{" "}
          {(!code || language.value === "en") && <small lang="en">({problem.message})</small>}
        </span>
        <input
          data-testid="fix-text"
          value={text}
          autocapitalize="off"
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && text.trim() && retry(problem, text)}
        />
      </label>
      <div class="house-actions">
        <Button testid="fix" disabled={!text.trim()} act={() => retry(problem, text)}>
          {t("fix")}
        </Button>
        {/^\p{L}[\p{L}\p{M}'’ ]{0,59}$/u.test(text.trim()) && (
          <Button testid="fix-by-tapping" act={() => take(problem, text.trim().normalize())}>
            {t("fix.tap")}
          </Button>
        )}
        <Cross testid="dismiss" label={t("dismiss")} act={() => dismiss(problem)} />
      </div>
    </li>
  );
}
