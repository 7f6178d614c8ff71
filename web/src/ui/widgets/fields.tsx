import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

interface FieldProps<T> {
  label: string;
  /** A line of explanation for the grown-up. */
  note?: string;
  value: T;
  onChange(value: T): void;
  testid?: string;
}

export function Toggle({ label, note, value, onChange, testid }: FieldProps<boolean>) {
  return (
    <label class="field toggle">
      <span>
        <b>{label}</b>
        {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        checked={value}
        data-testid={testid}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** One of a few values, each with what to show for it. Each one's test id is `testid-value`. */
export function Choice<T>(props: FieldProps<T> & { choices: [T, ComponentChildren][] }) {
  const name = useId();
  return (
    <fieldset class="field choice">
      <legend>
        <b>{props.label}</b>
        {props.note && <small>{props.note}</small>}
      </legend>
      {props.choices.map(([value, shown]) => (
        <label key={String(value)}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            data-testid={props.testid && `${props.testid}-${value}`}
            onChange={() => props.onChange(value)}
          />
          <span class="choice-face">{shown}</span>
        </label>
      ))}
    </fieldset>
  );
}
