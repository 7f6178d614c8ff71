import { useEffect, useState } from "preact/hooks";
import { download, house } from "../../../client/grown-ups";
import type { Child, Glance, Report } from "../../../client/messages.gen";
import { KINDS } from "../../../client/numbers.gen";
import type { Refusal } from "../../../client/requests";
import { chooseGroup, group, groupsOf, inGroup } from "../../../shared/players/groups";
import { nameOf } from "../../../shared/players/seats";
import { language } from "../../../ui/language";
import { go, path } from "../../../ui/router";
import { useChanges } from "../../../ui/store";
import { Choice } from "../../../ui/widgets/fields";
import { ChildActions } from "../children/ChildActions";
import { GroupSelect } from "../class/Groups";
import { t as common } from "../text";
import { ClassTable } from "./ClassTable";
import { commonestKind, type Kind } from "./figures";
import { ReportPage } from "./ReportPage";
import { t } from "./text";
import "./progress.css";

const HOME = "/house/progress";

/** The children or, at `/house/progress/<id>`, one child's report. */
export default function Progress() {
  const id = path.value.split("/")[3];
  const [merges, setMerges] = useState(0);
  function merged(stays: string) {
    go(`${HOME}/${stays}`, { replace: true });
    setMerges(merges + 1);
  }
  return id ? <One key={`${id} ${merges}`} id={id} merged={merged} /> : <Everyone />;
}

/** Fetches `route` once, and runs further work with its failure shown. */
function useAnswer<Answer>(route: string) {
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [problem, setProblem] = useState<Refusal | null>(null);
  const [busy, setBusy] = useState(true);
  const attempt = (work: Promise<unknown>) => {
    setBusy(true);
    void work.then(() => setProblem(null), setProblem).then(() => setBusy(false));
  };
  useEffect(() => attempt(house<Answer>(route).then(setAnswer)), []);
  const notice = problem ? (
    <p class="problem" role="alert">
      <b>{common(problem.code === "unreachable" ? "unreachable" : "failed")}</b>
      <small lang="en">{problem.message}</small>
    </p>
  ) : (
    !answer && <p role="status">{t("loading")}</p>
  );
  return { answer, attempt, busy, notice };
}

function Button(props: { id: string; label: string; busy?: boolean; act(): void }) {
  return (
    <button
      type="button"
      class="house-button"
      data-testid={props.id}
      disabled={props.busy}
      onClick={props.act}
    >
      {props.label}
    </button>
  );
}

function Exports(props: { child?: Child; busy: boolean; attempt(work: Promise<unknown>): void }) {
  const { child } = props;
  const query = new URLSearchParams({ language: language.value, ...(child && { child: child.id }) });
  const name = child ? `${t("title")} ${nameOf(child)}` : t("title");
  return (
    <>
      {["xlsx", "csv"].map((kind) => (
        <Button
          key={kind}
          id={`export-${kind}`}
          label={t(child ? "export" : "export.all", { kind: kind.toUpperCase() })}
          busy={props.busy}
          act={() => props.attempt(download(`/api/house/progress.${kind}?${query}`, `${name}.${kind}`))}
        />
      ))}
    </>
  );
}

function Everyone() {
  const { answer, attempt, busy, notice } = useAnswer<{ children: Glance[] }>("progress");
  const [chosen, setKind] = useState<Kind | null>(null);
  useChanges(group);
  if (!answer) return <>{notice}</>;
  const all = [...answer.children].sort((a, b) =>
    nameOf(a.child).localeCompare(nameOf(b.child), language.value),
  );
  const school = all.map(({ child }) => child).filter((child) => child.listed);
  const [groups, pupils] = [groupsOf(school), inGroup(school)];
  const listed = all.filter(({ child }) => pupils.includes(child));
  const others = all.filter(({ child, rounds }) => !child.listed && rounds);
  const idle = all.filter(({ child, rounds }) => !child.listed && !rounds);
  const kind = chosen ?? commonestKind([...listed, ...others]);
  const table = (glances: Glance[]) => (
    <ClassTable glances={glances} kind={kind} open={(id) => go(`${HOME}/${id}`)} />
  );
  return (
    <div class="progress">
      {notice}
      <p>{t(listed.length || others.length ? "intro" : "nobody")}</p>
      {groups.length > 1 && (
        <GroupSelect testid="group" names={groups} value={group.value} change={chooseGroup} />
      )}
      {all.some(({ rounds }) => rounds) && (
        <Choice
          label={t("table")}
          note={t("table.note")}
          testid="kind"
          value={kind}
          choices={KINDS.map((each) => [each, t(`${each}.short`)])}
          onChange={setKind}
        />
      )}
      {table(listed)}
      {listed.length > 0 && others.length > 0 && <h2>{t("others")}</h2>}
      {table(others)}
      {idle.length > 0 && (
        <details>
          <summary>{t("idle", { count: idle.length })}</summary>
          {table(idle)}
        </details>
      )}
      {all.some(({ rounds }) => rounds) && (
        <div class="house-actions">
          <Exports busy={busy} attempt={attempt} />
        </div>
      )}
    </div>
  );
}

function One({ id, merged }: { id: string; merged(id: string): void }) {
  const { answer: report, attempt, busy, notice } = useAnswer<Report>(`progress/${id}`);
  return (
    <div class="progress">
      <div class="house-actions">
        <Button id="all-children" label={t("back")} act={() => go(HOME)} />
        {report && (
          <>
            <Button id="print-report" label={t("print")} act={() => print()} />
            <Exports child={report.child} busy={busy} attempt={attempt} />
            <ChildActions child={report.child} erased={() => go(HOME, { replace: true })} merged={merged} />
          </>
        )}
      </div>
      {notice}
      {report && <ReportPage report={report} />}
    </div>
  );
}
