import type { Glance, Tally } from "../../../client/messages.gen";
import { KINDS, LEVELS } from "../../../client/numbers.gen";
import { Animal } from "../../../shared/players/Animal";
import { nameOf } from "../../../shared/players/seats";
import { type Kind, sum } from "./figures";
import { t } from "./text";

/** The last column also holds longer words. */
const COUNTS = [1, 2, 3, 4, 5];
const columnOf = (count: number) => Math.min(count, COUNTS.length);

/** Children by syllable count, in their latest rounds of one kind. Who needs help is marked for every kind. */
export function ClassTable({
  glances,
  kind,
  open,
}: {
  glances: Glance[];
  kind: Kind;
  open(id: string): void;
}) {
  if (!glances.length) return null;
  return (
    <table class="house-card progress-class" data-testid="class-table">
      <thead>
        <tr>
          <th scope="col">{t("table.syllables")}</th>
          {COUNTS.map((count) => (
            <th key={count} scope="col">
              {count}
              {count === COUNTS.length && "+"}
            </th>
          ))}
          <th scope="col">{t("table.all")}</th>
        </tr>
      </thead>
      <tbody>
        {glances.map((glance) => {
          const { total, counts, weak, weak_counts } = glance.recent[kind];
          const inColumn = (column: number) =>
            Object.entries(counts).flatMap(([count, tally]) =>
              columnOf(Number(count)) === column ? tally : [],
            );
          return (
            <tr key={glance.child.id} data-testid={`row-${glance.child.id}`}>
              <th scope="row">
                <Child glance={glance} open={open} />
              </th>
              {COUNTS.map((column) => (
                <Cell
                  key={column}
                  tally={sum(inColumn(column))}
                  weak={weak_counts.map(columnOf).includes(column)}
                />
              ))}
              <Cell tally={total} weak={weak} />
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Cell({ tally: { right, rounds }, weak }: { tally: Tally; weak: boolean }) {
  return <td data-weak={weak}>{rounds ? `${right}/\u200b${rounds}` : "–"}</td>;
}

function Child({ glance, open }: { glance: Glance; open(id: string): void }) {
  const { child, rounds, shaky_at, recent, needs_help } = glance;
  const weakKinds = KINDS.filter((kind) => recent[kind].weak).map((kind) => t(`${kind}.short`));
  return (
    <button type="button" data-testid={`child-${child.id}`} onClick={() => open(child.id)}>
      <Animal animal={child.animal} badge={child.badge} />
      <span>
        <bdi>{nameOf(child)}</bdi>
        <small>{rounds ? t("rounds", { count: rounds }) : t("none")}</small>
        {needs_help && <mark data-testid="needs-help">{t("help", { kinds: weakKinds.join(", ") })}</mark>}
        {LEVELS.filter((level) => shaky_at[level].length).map((level) => (
          <small key={level} class="progress-advice">
            {t(`${level}.shaky`, { counts: shaky_at[level].join(level === "know" ? "-, " : ", ") })}
          </small>
        ))}
      </span>
    </button>
  );
}
