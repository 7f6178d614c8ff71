import { useEffect, useState } from "preact/hooks";
import { house } from "../../../client/grown-ups";
import type { GoalReport, MissedWord, Goals as Stored } from "../../../client/messages.gen";
import { MOST_NOTE } from "../../../client/numbers.gen";
import type { Refusal } from "../../../client/requests";
import { Sheet } from "../../../ui/widgets/Sheet";
import { Button, Failure } from "../controls";
import { Cross } from "../words/parts";
import { day, percent } from "./figures";
import { GoalForm, inWords } from "./GoalForm";
import { t } from "./text";
import "../words/editor.css";
import "./goals.css";

const SHORT = { day: "numeric", month: "short" } as const;

/** A child's goals with each sitting against them, and the teacher's notes. */
export function Goals({ child }: { child: string }) {
  const [stored, setStored] = useState<Stored | null>(null);
  const [adding, setAdding] = useState<"goal" | "note" | null>(null);
  const [removing, setRemoving] = useState<{ route: string; text: string } | null>(null);
  const [note, setNote] = useState("");
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  function ask(route: string, method?: string, body?: unknown, then?: () => void) {
    if (busy) return;
    setBusy(true);
    house<Stored>(`progress/${child}/${route}`, method, body)
      .then((found) => {
        setStored(found);
        setAdding(null);
        setRemoving(null);
        setRefusal(null);
        then?.();
      }, setRefusal)
      .finally(() => setBusy(false));
  }
  useEffect(() => ask("goals"), []);
  const failure = refusal && <Failure refusal={refusal} />;
  const cross = (route: string, text: string) => (
    <Cross testid="remove-item" label={t("remove")} act={() => setRemoving({ route, text })} />
  );

  return (
    <>
      {stored?.goals.map((found) => (
        <section key={found.id} class="goal" data-testid="goal" data-reached={!!found.reached}>
          <h3>
            <span>
              {t("goal")}: {inWords(found.goal)}
            </span>
            {cross(`goals/${found.id}`, inWords(found.goal))}
          </h3>
          <Sittings found={found} />
        </section>
      ))}
      {!!stored?.notes.length && (
        <section data-testid="notes">
          <h3>{t("notes")}</h3>
          {stored.notes.map(({ id, day: written, text }) => (
            <p key={id} class="goal-note">
              <span>
                <b>{day(written, SHORT)}:</b> {text}
              </span>
              {cross(`notes/${id}`, text)}
            </p>
          ))}
        </section>
      )}
      <div class="house-actions">
        <Button testid="add-goal" act={() => setAdding("goal")}>
          {t("goal.add")}
        </Button>
        <Button testid="add-note" act={() => setAdding("note")}>
          {t("notes.add")}
        </Button>
      </div>
      {!adding && !removing && failure}
      {adding && (
        <Sheet asks title={t(adding === "goal" ? "goal.add" : "notes.add")} onClose={() => setAdding(null)}>
          {adding === "goal" ? (
            <GoalForm save={(goal) => ask("goals", "POST", goal)} />
          ) : (
            <div class="house-fields">
              <label class="house-field">
                <b>{t("notes")}</b>
                <textarea
                  data-testid="note-text"
                  rows={4}
                  maxLength={MOST_NOTE}
                  autofocus
                  value={note}
                  onInput={(event) => setNote(event.currentTarget.value)}
                />
              </label>
              <Button
                testid="save-note"
                main
                disabled={!note.trim()}
                act={() => ask("notes", "POST", { text: note.trim() }, () => setNote(""))}
              >
                {t("save")}
              </Button>
            </div>
          )}
          {failure}
        </Sheet>
      )}
      {removing && (
        <Sheet asks title={t("remove")} onClose={() => setRemoving(null)}>
          <p class="goal-note">{removing.text}</p>
          <Button testid="remove-for-good" danger act={() => ask(removing.route, "DELETE")}>
            {t("remove")}
          </Button>
          {failure}
        </Sheet>
      )}
    </>
  );
}

function Sittings({ found }: { found: GoalReport }) {
  const { goal, baseline, sittings, run, reached, missed } = found;
  const column = (share: number) => (
    <svg aria-hidden="true">
      <rect class="report-track" width="100%" height="100%" rx="4" />
      <rect y={`${100 - 100 * share}%`} width="100%" height={`${100 * share}%`} rx="4" />
      <rect class="goal-line" y={`${100 - (100 * goal.right) / goal.of}%`} width="100%" height="2" />
    </svg>
  );
  return (
    <>
      <p data-testid="goal-state">
        <b>
          {reached ? t("goal.reached", { day: day(reached) }) : t("goal.run", { run, needed: goal.sittings })}
        </b>{" "}
        {t("goal.set", { day: day(found.day) })}
      </p>
      <ol class="goal-sittings">
        {baseline && (
          <li data-testid="baseline">
            {column(baseline.right / baseline.rounds)}
            <b>{t("of", { ...baseline })}</b>
            <small>{t("goal.baseline")}</small>
          </li>
        )}
        {sittings.map(({ day: last, total, met, sources }, place) => (
          <li key={place} data-testid="sitting" data-met={met}>
            {column(total.right / total.rounds)}
            <b title={percent(total)}>{t("of", { ...total })}</b>
            <small>{day(last, SHORT)}</small>
            <small>{t(met === null ? "goal.open" : met ? "goal.met" : "goal.under")}</small>
            {sources.includes("home") && <small>{t("goal.home")}</small>}
          </li>
        ))}
      </ol>
      <small>{t("goal.how", { count: goal.of })}</small>
      {missed.length > 0 && (
        <div>
          <b>{t("missed")}:</b> <Missed words={missed} />
        </div>
      )}
    </>
  );
}

export function Missed({ words }: { words: MissedWord[] }) {
  return <p data-testid="missed">{words.map((word) => t("missed.word", { ...word })).join(", ")}</p>;
}
