/** Drawings that never move, as images. Loose shapes cost work in every frame that moves anything near them. */
import { type ComponentChildren, render, type VNode } from "preact";
import { iconUrl } from "./Icon";

export type Frame = readonly [x: number, y: number, width: number, height: number];

const urls = new Map<string, string>();

/**
 * The address of the image called `name`, which `draw` makes as an `<svg>` the first time. No style sheet or
 * web font reaches into it. Drawing it ends the caller's turn at hooks, so call it after the last one.
 */
export function stillUrl(name: string, draw: () => VNode): string {
  let url = urls.get(name);
  if (!url) {
    const easel = document.createElement("div");
    render(draw(), easel);
    url = iconUrl(new XMLSerializer().serializeToString(easel.firstChild as Node));
    render(null, easel);
    urls.set(name, url);
  }
  return url;
}

let kinds = 0;

/**
 * `Shapes`, cut to `frame`, as one `<image>` for use inside an `<svg>`. `at` puts it somewhere else.
 * Each new set of props makes an image, which takes a frame or so: keep them few.
 */
export function still<Props extends object>(frame: Frame, Shapes: (props: Props) => ComponentChildren) {
  const kind = kinds++;
  return ({ at = frame, ...props }: Props & { at?: Frame }) => {
    const href = stillUrl(`${kind} ${JSON.stringify(props)}`, () => (
      <svg viewBox={frame.join(" ")} aria-hidden="true">
        <Shapes {...(props as Props)} />
      </svg>
    ));
    return <image href={href} x={at[0]} y={at[1]} width={at[2]} height={at[3]} />;
  };
}
