import { useState } from "preact/hooks";
import type { Goal } from "../../../client/messages.gen";
import { LEVELS, ROLES } from "../../../client/numbers.gen";
import { language } from "../../../ui/language";
import { Button, options, Select, Tick } from "../controls";
import { t } from "./text";

const USUAL: Goal = { task: "practice", level: "know", counts: [2, 3], right: 8, of: 10, sittings: 3 };
const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);

const taskOf = ({ task, level }: Pick<Goal, "task" | "level">) =>
  task === "marked" ? t("marked.about") : t(`${level}.${task}`);

/** The goal as one sentence. */
export function inWords(goal: Goal): string {
  const counts = new Intl.ListFormat(language.value, { type: "disjunction" }).format(goal.counts.map(String));
  const { right, of, sittings: count } = goal;
  return t("goal.words", { task: taskOf(goal), counts, right, of, count });
}

export function GoalForm({ save }: { save(goal: Goal): void }) {
  const [goal, setGoal] = useState(USUAL);
  const change = (patch: Partial<Goal>) => {
    const next = { ...goal, ...patch };
    setGoal({ ...next, right: Math.min(next.right, next.of) });
  };
  const number = (field: "right" | "of" | "sittings", most: number) => (
    <Select
      label={t(`goal.${field}`)}
      testid={`goal-${field}`}
      value={String(goal[field])}
      change={(value) => change({ [field]: Number(value) })}
    >
      {options(upTo(most).map((each) => [String(each), String(each)]))}
    </Select>
  );
  return (
    <div class="goal-form">
      <div class="house-fields">
        <Select
          label={t("goal.task")}
          testid="goal-task"
          value={`${goal.task} ${goal.level}`}
          change={(value) => {
            const [task, level] = value.split(" ") as [Goal["task"], Goal["level"]];
            change({ task, level });
          }}
        >
          <option value="marked know">{t("marked.about")}</option>
          {[...LEVELS].reverse().map((level) => (
            <optgroup key={level} label={t(level)}>
              {options(ROLES.map((task) => [`${task} ${level}`, taskOf({ task, level })]))}
            </optgroup>
          ))}
        </Select>
      </div>
      <fieldset>
        <legend>
          <b>{t("goal.counts")}</b>
        </legend>
        {upTo(6).map((count) => (
          <Tick
            key={count}
            testid={`goal-count-${count}`}
            ticked={goal.counts.includes(count)}
            change={(on) =>
              change({ counts: upTo(6).filter((each) => (each === count ? on : goal.counts.includes(each))) })
            }
          >
            {count}
          </Tick>
        ))}
      </fieldset>
      <div class="house-fields goal-numbers">
        {number("right", goal.of)}
        {number("of", 30)}
        {number("sittings", 6)}
      </div>
      <p class="house-warning" data-testid="goal-in-words">
        {goal.counts.length ? inWords(goal) : t("goal.counts")}
      </p>
      <Button testid="save-goal" main disabled={!goal.counts.length} act={() => save(goal)}>
        {t("save")}
      </Button>
    </div>
  );
}
