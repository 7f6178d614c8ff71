import { Component, type ComponentChildren } from "preact";

/** `Drawing`, drawn again only when its props change. Not for anything with text, as languages change. */
export function steady<Props extends object>(Drawing: (props: Props) => ComponentChildren) {
  return class extends Component<Props> {
    shouldComponentUpdate(next: Props): boolean {
      const keys = Object.keys({ ...this.props, ...next }) as (keyof Props)[];
      return keys.some((key) => next[key] !== this.props[key]);
    }

    render(props: Props) {
      return <Drawing {...props} />;
    }
  };
}
