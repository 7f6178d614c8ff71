import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../client/requests";
import type { Progress, Watcher } from "../../client/transfers";
import { Icon } from "../../ui/art/Icon";
import { t } from "./text";

export function Button(props: {
  testid: string;
  act(): void;
  icon?: string;
  main?: boolean;
  danger?: boolean;
  disabled?: boolean;
  children: ComponentChildren;
}) {
  return (
    <button
      type="button"
      class="house-button house-action"
      data-testid={props.testid}
      data-main={props.main}
      data-danger={props.danger}
      disabled={props.disabled}
      onClick={props.act}
    >
      {props.icon && <Icon svg={props.icon} />}
      {props.children}
    </button>
  );
}

export function Failure({ refusal: { code, message } }: { refusal: Refusal }) {
  return (
    <p class="problem" role="alert" data-testid="problem">
      <b>{t(code === "unreachable" || code === "storage" ? code : "failed")}</b>
      <small lang="en">{message}</small>
    </p>
  );
}

/** How far long work has come. */
export function Meter({ progress }: { progress: Progress }) {
  const share = progress.stage === "working" ? undefined : progress.share;
  const said = t(progress.stage, { percent: Math.floor(100 * (share ?? 0)) });
  return (
    <div class="house-meter" data-testid="meter">
      {said}
      <progress key={progress.stage} aria-label={said} {...(share !== undefined && { value: share })} />
    </div>
  );
}

/** Runs one piece of long work at a time. `status` shows its progress, or why it failed. */
export function useLongWork() {
  const [progress, setProgress] = useState<Progress | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  function attempt(work: (watch: Watcher) => Promise<unknown>): void {
    setRefusal(null);
    setProgress({ stage: "working" });
    void work(setProgress)
      .catch(setRefusal)
      .then(() => setProgress(null));
  }
  const status = progress ? <Meter progress={progress} /> : refusal && <Failure refusal={refusal} />;
  return { attempt, busy: progress !== null, refusal, status };
}

/** A box to tick, or with a `group` one of several to choose from. */
export function Tick(props: {
  testid: string;
  ticked: boolean;
  group?: string;
  change(ticked: boolean): void;
  children: ComponentChildren;
}) {
  return (
    <label class="house-tick">
      <input
        type={props.group ? "radio" : "checkbox"}
        name={props.group}
        data-testid={props.testid}
        checked={props.ticked}
        onChange={(event) => props.change(event.currentTarget.checked)}
      />
      {props.children}
    </label>
  );
}

/** A labelled list to choose from. `children` are its options. */
export function Select(props: {
  label: string;
  testid: string;
  value: string;
  change(value: string): void;
  children: ComponentChildren;
}) {
  return (
    <label class="house-field">
      <b>{props.label}</b>
      <select
        data-testid={props.testid}
        value={props.value}
        onChange={(event) => props.change(event.currentTarget.value)}
      >
        {props.children}
      </select>
    </label>
  );
}

/** The options of a `Select`, from each one's value and name. */
export const options = (choices: [string, string][]) =>
  choices.map(([value, name]) => (
    <option key={value} value={value}>
      {name}
    </option>
  ));
