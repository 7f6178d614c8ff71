import { useState } from "preact/hooks";
import type { Figures, Level, Report, Results, Tally } from "../../../client/messages.gen";
import { LEVELS, ROLES } from "../../../client/numbers.gen";
import { Animal } from "../../../shared/players/Animal";
import { nameOf } from "../../../shared/players/seats";
import { day, percent, type Role, seconds, tellingLevel } from "./figures";
import { Goals, Missed } from "./Goals";
import { t } from "./text";
import { Weeks } from "./Weeks";

const MIX_UPS_SHOWN = 3;
const HOME_SHOWN = 6;

interface AtLevel {
  results: Results;
  enough: number;
}

/** One child's record at one level, laid out for the screen and for one sheet of paper. */
export function ReportPage({ report }: { report: Report }) {
  const { child, first, last, enough } = report;
  const [level, setLevel] = useState(() => tellingLevel(report));
  const results = report.levels[level];
  return (
    <article class="house-card report" data-testid="report">
      <header>
        <Animal animal={child.animal} badge={child.badge} class="progress-animal" />
        <div>
          <h2>
            <bdi>{nameOf(child)}</bdi>
          </h2>
          <p>
            {t("subject")}
            {first && last && ` · ${first === last ? day(first) : `${day(first)} – ${day(last)}`}`}
          </p>
        </div>
      </header>
      <Goals child={child.id} />
      {(report.marked.total.rounds > 0 || report.home.length > 0 || report.missed.length > 0) && (
        <div class="report-columns">
          {report.marked.total.rounds > 0 && (
            <Task name="marked" about={t("marked.about")} figures={report.marked} enough={enough} />
          )}
          <AtHome report={report} />
          {report.missed.length > 0 && (
            <section>
              <h3>{t("missed")}</h3>
              <Missed words={report.missed} />
            </section>
          )}
        </div>
      )}
      {first ? (
        <>
          <Levels report={report} chosen={level} choose={setLevel} />
          <div class="report-columns">
            {ROLES.map((role) => (
              <Task
                key={role}
                name={role}
                about={t(`${level}.${role}`)}
                figures={results.roles[role]}
                enough={enough}
              />
            ))}
          </div>
          {(results.roles.searcher.total.rounds > 0 || results.roles.tapper.total.rounds > 0) && (
            <small data-testid="bars-explained">{t("bars")}</small>
          )}
          <Weeks results={results} enough={enough} />
          <div class="report-columns">
            <MixUps results={results} />
            <Effort results={results} enough={enough} />
          </div>
        </>
      ) : (
        <p>{t("empty")}</p>
      )}
      <footer>
        <b>{t("note")}</b> {t("note.more", { enough })}
      </footer>
    </article>
  );
}

/** All three levels in brief. The rest of the report is about the chosen one. */
function Levels({ report, chosen, choose }: { report: Report; chosen: Level; choose(level: Level): void }) {
  return (
    <div>
      <fieldset class="report-columns report-levels" aria-label={t("levels")}>
        {LEVELS.map((level) => {
          const { roles } = report.levels[level];
          const played = ROLES.filter((role) => roles[role].total.rounds);
          const tallies = played.map((role) => `${t(role)} ${t("of", { ...roles[role].total })}`);
          return (
            <button
              key={level}
              type="button"
              data-testid={`report-${level}`}
              aria-pressed={level === chosen}
              onClick={() => choose(level)}
            >
              <b>{t(level)}</b>
              <small>{tallies.join(" · ") || t("none")}</small>
            </button>
          );
        })}
      </fieldset>
      <p data-testid="level-shows">{t(`${chosen}.shows`)}</p>
    </div>
  );
}

function AtHome({ report: { home } }: { report: Report }) {
  if (!home.length) return null;
  return (
    <section data-testid="at-home">
      <h3>{t("home")}</h3>
      <small>{t("home.about")}</small>
      {home.slice(-HOME_SHOWN).map((sitting, place) => (
        <p key={place}>
          {day(sitting.day, { day: "numeric", month: "short" })}, {t(`${sitting.level}.short`)}:{" "}
          <b>{t("of", { ...sitting.total })}</b>
        </p>
      ))}
    </section>
  );
}

function Task(props: { name: Role | "marked"; about: string; figures: Figures; enough: number }) {
  const { name: role, about, enough } = props;
  const { total, counts } = props.figures;
  return (
    <section class="report-task" data-role={role} data-testid={`figures-${role}`}>
      <h3>{t(role)}</h3>
      <small>{about}</small>
      <p class="report-total">
        {total.rounds >= enough ? (
          <strong>{percent(total)}</strong>
        ) : (
          <b>{t(total.rounds ? "few" : "none")}</b>
        )}{" "}
        {total.rounds > 0 && t("right", { right: total.right, count: total.rounds })}
      </p>
      <ul>
        {Object.entries(counts).map(([count, tally]) => (
          <Bar key={count} count={Number(count)} tally={tally} sure={tally.rounds >= enough} />
        ))}
      </ul>
    </section>
  );
}

function Bar({ count, tally, sure }: { count: number; tally: Tally; sure: boolean }) {
  return (
    <li>
      <span>{t("syllables", { count })}</span>
      <span>
        {sure ? <b>{percent(tally)}</b> : t("few.short")} · {t("of", { ...tally })}
      </span>
      <svg aria-hidden="true" width="100%" height="10">
        <rect class={sure ? "report-track" : "report-unsure"} width="100%" height="10" rx="5" />
        {sure && (
          <rect fill="var(--role)" width={`${(100 * tally.right) / tally.rounds}%`} height="10" rx="5" />
        )}
      </svg>
    </li>
  );
}

function MixUps({ results }: { results: Results }) {
  const repeated = results.mix_ups.filter(({ times }) => times > 1).slice(0, MIX_UPS_SHOWN);
  return (
    <section data-testid="mix-ups">
      <h3>{t("mix")}</h3>
      {!repeated.length && <p>{t("mix.none")}</p>}
      {repeated.map(({ asked, given, times, rounds }) => (
        <p key={`${asked} ${given}`}>
          <b>{t("mix.pair", { count: asked, given })}</b>
          <small>{t("mix.times", { times, count: rounds })}</small>
        </p>
      ))}
    </section>
  );
}

function Effort({ results: { roles }, enough }: AtLevel) {
  const heard = (["searcher", "practice"] as const).filter((role) => roles[role].total.rounds);
  return (
    <>
      <section data-testid="repeats">
        <h3>{t("repeats")}</h3>
        {!heard.length && <p>{t("none")}</p>}
        {heard.map((role) => {
          const { repeats, repeat_rounds: count } = roles[role];
          return (
            <p key={role}>
              {t(role)}: <b>{count ? t("times", { count: repeats }) : "–"}</b>
              <small>{count ? t("in", { count }) : t("repeats.shared")}</small>
            </p>
          );
        })}
      </section>
      <section data-testid="time">
        <h3>{t("time")}</h3>
        {!heard.length && <p>{t("none")}</p>}
        {heard.map((role) => {
          const { median_ms: ms, timed_rounds: count } = roles[role];
          return (
            <p key={role}>
              {t(role)}: <b>{ms !== null && count >= enough ? seconds(ms) : t("few.short")}</b>
              <small>{t("in", { count })}</small>
            </p>
          );
        })}
      </section>
    </>
  );
}
