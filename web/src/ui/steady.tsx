import { Component, type ComponentChildren } from "preact";
import { language } from "./language";

type Fields = Record<string, unknown>;

const isData = (value: unknown): value is Fields =>
  Array.isArray(value) || (value as object | null | undefined)?.constructor === Object;

/** Compares lists and plain objects by what they hold. Any other object may have changed inside. */
function alike(one: unknown, other: unknown): boolean {
  if (typeof one === "function") return typeof other === "function";
  if (typeof one !== "object" || one === null) return one === other;
  if (!isData(one) || !isData(other)) return false;
  if (one === other) return true;
  let count = 0;
  for (const key in one) {
    if (!(key in other && alike(one[key], other[key]))) return false;
    count += 1;
  }
  return count === Object.keys(other).length;
}

/**
 * `Drawing`, drawn again only when the language or the data in its props changes. A function among the props is
 * taken for a handler: a new one causes no drawing, and the newest is always the one called.
 */
export function steady<Props extends object>(Drawing: (props: Props) => ComponentChildren) {
  return class extends Component<Props> {
    private drawnIn = language.value;

    shouldComponentUpdate(next: Props): boolean {
      return this.drawnIn !== language.value || !alike(this.props, next);
    }

    render() {
      this.drawnIn = language.value;
      const props = { ...this.props } as Fields;
      for (const key in props) {
        if (typeof props[key] !== "function") continue;
        props[key] = (...values: unknown[]) =>
          ((this.props as Fields)[key] as (...values: unknown[]) => unknown)(...values);
      }
      return <Drawing {...(props as Props)} />;
    }
  };
}
