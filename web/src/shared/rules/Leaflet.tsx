import type { ComponentChildren, ComponentType } from "preact";
import { t } from "./text";
import "./leaflet.css";

/** In a text, what stands between a pair of these is our ruling, not the original's. */
const OURS = "*";

/** `tips` and `variants` hold one to a line. */
type Part = "goal" | "facts" | "tips" | "variants" | "credit";

interface Props<Step extends string> {
  Cover: ComponentType;
  /** The steps in order, each drawn in a box of 240 by 120. */
  pictures: Partial<Record<Step, ComponentType>>;
  t(key: Part | NoInfer<Step> | `${NoInfer<Step>}.text`): string;
}

/** The layout that every game's rules page shares. */
export function Leaflet<Step extends string>({ Cover, pictures, t: own }: Props<Step>) {
  const steps = Object.entries(pictures) as [Step, ComponentType][];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it holds no control, and keys must be able to scroll it
    <article class="leaflet" data-testid="leaflet" aria-label={t("rules")} tabIndex={0}>
      <div class="leaflet-head">
        <span class="cover">
          <Cover />
        </span>
        <div>
          <p class="leaflet-goal">{own("goal")}</p>
          <p>{own("facts")}</p>
          <p class="leaflet-small">
            <Marked text={t("key")} />
          </p>
        </div>
      </div>
      <ol class="leaflet-steps">
        {steps.map(([step, Picture], index) => (
          <li key={step}>
            <svg viewBox="0 0 240 120" aria-hidden="true">
              <Picture />
            </svg>
            <h3>
              <b aria-hidden="true">{index + 1}</b>
              {own(step)}
            </h3>
            <p>
              <Marked text={own(`${step}.text`)} />
            </p>
          </li>
        ))}
      </ol>
      <div class="leaflet-notes">
        <Notes title={t("tips")} lines={own("tips")} />
        <Notes title={t("variants")} lines={own("variants")} />
      </div>
      <p class="leaflet-small">
        {own("credit")} {t("unofficial")}
      </p>
    </article>
  );
}

function Notes({ title, lines }: { title: string; lines: string }) {
  return (
    <section>
      <h3>{title}</h3>
      <ul>
        {lines.split("\n").map((line) => (
          <li key={line}>
            <Marked text={line} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Marked({ text }: { text: string }) {
  return <>{text.split(OURS).map((part, index) => (index % 2 ? <mark key={part}>{part}</mark> : part))}</>;
}

/** Puts a drawing that fills its box into a step's picture, in a square. */
export function At(props: { x: number; y: number; size: number; children: ComponentChildren }) {
  const { x, y, size, children } = props;
  return (
    <svg x={x} y={y} width={size} height={size} overflow="visible" aria-hidden="true">
      {children}
    </svg>
  );
}
