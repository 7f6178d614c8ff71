/** The frame of every screen that prints whole sheets. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import printer from "~icons/fluent-emoji-flat/printer";
import { Icon } from "../../ui/art/Icon";
import { go } from "../../ui/router";
import { recall, remember } from "../../ui/store";
import { Choice } from "../../ui/widgets/fields";
import { Screen } from "../../ui/widgets/Screen";
import { type Ink, type Page, type Paper, Sheets } from "./Sheets";
import { t } from "./text";
import "./print.css";

const LETTER_LANDS = /-(US|CA|MX|PH)\b/;

export interface WayBack {
  label: string;
  route: string;
}

interface FrameProps {
  title: string;
  back: WayBack;
  children: ComponentChildren;
}

/** A whole screen, of which only the sheets are printed. */
export function PrintFrame({ title, back, children }: FrameProps) {
  return (
    <Screen class="house print" title={title}>
      <header class="house-top">
        <div class="house-name">
          <button type="button" class="house-button" data-testid="back" onClick={() => go(back.route)}>
            {back.label}
          </button>
          <h1>{title}</h1>
        </div>
      </header>
      <div class="print-body">{children}</div>
    </Screen>
  );
}

/** One of `values` that this device remembers. The first is the default. */
function useRemembered<T extends string>(key: string, values: [T, T]): [T, (value: T) => void] {
  const [value, set] = useState(() => values.find((known) => known === recall(key, "")) ?? values[0]);
  const choose = (chosen: T) => {
    remember(key, chosen);
    set(chosen);
  };
  return [value, choose];
}

interface Props {
  /** Printed at the foot of each page. */
  name: string;
  /** The same array until the pages change. Await `loadLetters` for their texts first. */
  pages: Page[];
  /** The pages are about to be replaced, so they must not be printed. */
  stale?: boolean;
  /** Controls above and below the printer's own. */
  above?: ComponentChildren;
  children?: ComponentChildren;
}

/** The choice of paper and ink, the print button and the preview. It goes in a `PrintFrame`. */
export function Printer({ name, pages, stale, above, children }: Props) {
  const papers: [Paper, Paper] = LETTER_LANDS.test(navigator.language) ? ["letter", "a4"] : ["a4", "letter"];
  const [paper, setPaper] = useRemembered("print.paper", papers);
  const [ink, setInk] = useRemembered<Ink>("print.ink", ["colour", "saving"]);
  const [loaded, setLoaded] = useState(false);
  const ready = loaded && !stale;
  const twoSided = 2 * pages.filter(({ back }) => back).length;
  return (
    <>
      <section class="house-card print-order">
        {above}
        <Choice<Paper>
          label={t("paper")}
          testid="paper"
          value={paper}
          onChange={setPaper}
          choices={[
            ["a4", "A4"],
            ["letter", "Letter"],
          ]}
        />
        <Choice<Ink>
          label={t("ink")}
          testid="ink"
          value={ink}
          onChange={setInk}
          choices={[
            ["colour", t("colour")],
            ["saving", t("saving")],
          ]}
        />
        <button
          type="button"
          class="print-go"
          data-testid="print"
          disabled={!ready || !pages.length}
          onClick={() => print()}
        >
          <Icon svg={printer} />
          {t("go", { count: pages.length })}
        </button>
        <p data-testid="advice">
          {t("advice")}{" "}
          {twoSided > 0 && t(twoSided < pages.length ? "duplex.some" : "duplex", { last: twoSided })}
        </p>
        {children}
      </section>
      <Sheets name={name} pages={pages} paper={paper} ink={ink} ready={ready} onReady={setLoaded} />
    </>
  );
}
