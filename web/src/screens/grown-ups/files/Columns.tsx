import { useId } from "preact/hooks";
import type { Column } from "../../../client/messages.gen";
import { t } from "./text";
import "./files.css";

/** The top of a file's columns, to point at one or, with `several`, at any number but none. */
export function Columns(props: {
  label: string;
  columns: Column[];
  several?: boolean;
  choose(numbers: number[]): void;
}) {
  const name = useId();
  const chosen = props.columns.filter((column) => column.chosen).map(({ number }) => number);
  function point({ number }: Column) {
    const others = chosen.filter((other) => other !== number);
    if (!props.several || !others.length) props.choose([number]);
    else props.choose(chosen.includes(number) ? others : [...others, number]);
  }
  return (
    <fieldset class="files-columns" data-testid="columns">
      <legend>
        <b>{props.label}</b>
      </legend>
      <div>
        {props.columns.map((column) => (
          <label key={column.number} data-chosen={column.chosen}>
            <span class="files-heading">
              <input
                type={props.several ? "checkbox" : "radio"}
                name={name}
                checked={column.chosen}
                data-testid={`column-${column.number}`}
                onClick={(event) => {
                  event.preventDefault(); // The tick follows the new reading.
                  point(column);
                }}
              />
              <b>{column.heading || t("column", { number: column.number })}</b>
            </span>
            {column.cells.map((cell, row) => (
              <span key={row} class="files-cell">
                {cell}
              </span>
            ))}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
