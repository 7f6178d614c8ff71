import type { Figures, Results } from "../../../client/messages.gen";
import { ROLES } from "../../../client/numbers.gen";
import { day, percent, type Role, seconds } from "./figures";
import { t } from "./text";

/** What fits across a page. An export has every week. */
const WEEKS_SHOWN = 10;
const SHORT = { day: "numeric", month: "short" } as const;

/** A column for each week, in a table so that it reads aloud as well. */
export function Weeks({ results: { weeks: all }, enough }: { results: Results; enough: number }) {
  const weeks = all.slice(-WEEKS_SHOWN);
  const roles = ROLES.filter((role) => weeks.some((week) => week.roles[role].total.rounds));
  const row = (role: Role, measure: "right" | "time" | "repeats", Cell: typeof Column) => (
    <tr key={role + measure} data-role={role}>
      <th scope="row">
        {t(role)} <small>{t(`weeks.${measure}`)}</small>
      </th>
      {weeks.map((week) => (
        <td key={week.monday}>
          <time dateTime={week.monday}>{day(week.monday, SHORT)}</time>
          <Cell figures={week.roles[role]} enough={enough} />
        </td>
      ))}
    </tr>
  );
  const having = (rounds: "timed_rounds" | "repeat_rounds") =>
    roles.filter((role) => weeks.some((week) => week.roles[role][rounds]));
  if (!roles.length) return null;
  return (
    <div>
      <h3>{t("weeks")}</h3>
      <small>{t(all.length > weeks.length ? "weeks.latest" : "weeks.means", { count: weeks.length })}</small>
      <div class="report-weeks">
        <table data-testid="weeks">
          <thead>
            <tr>
              <th scope="col">{t("weeks.from")}</th>
              {weeks.map(({ monday }) => (
                <th key={monday} scope="col">
                  {day(monday, SHORT)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {roles.map((role) => row(role, "right", Column))}
            {having("timed_rounds").map((role) => row(role, "time", Time))}
            {having("repeat_rounds").map((role) => row(role, "repeats", Repeats))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

type Week = { figures: Figures; enough: number };

function Column({ figures: { total }, enough }: Week) {
  if (!total.rounds) return <>–</>;
  const share = (100 * total.right) / total.rounds;
  return (
    <>
      {total.rounds < enough ? (
        <small>{t("few.short")}</small>
      ) : (
        <svg role="img" aria-label={percent(total)} class="report-column">
          <rect class="report-track" width="100%" height="100%" rx="4" />
          <rect fill="var(--role)" y={`${100 - share}%`} width="100%" height={`${share}%`} rx="4" />
        </svg>
      )}
      {t("of", { ...total })}
    </>
  );
}

function Time({ figures: { median_ms: ms, timed_rounds: rounds }, enough }: Week) {
  if (ms === null) return <>–</>;
  return <>{`${rounds < enough ? t("few.short") : seconds(ms)} (${rounds})`}</>;
}

function Repeats({ figures: { repeats, repeat_rounds: rounds } }: Week) {
  return <>{rounds ? `${repeats} (${rounds})` : "–"}</>;
}
