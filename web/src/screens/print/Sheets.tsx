import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { AREA, Fitted } from "./parts";
import "./sheets.css";

export type Paper = "a4" | "letter";
export type Ink = "colour" | "saving";

export interface Page {
  /** What kind of page it is, for the code. */
  part: string;
  /** The same for the reader, printed at the foot. */
  title: string;
  /** Laid out within `AREA`, above its last 4 mm. */
  content: ComponentChildren;
  /** It is the other side of the page before it. Such pairs must come first. */
  back?: boolean;
}

const WIDTH_MM = { a4: 210, letter: 215.9 };
const PX_PER_MM = 96 / 25.4;

interface Props {
  name: string;
  pages: Page[];
  paper: Paper;
  ink: Ink;
  ready: boolean;
  onReady(ready: boolean): void;
}

/** The pages at their true size, which the screen shows scaled down. */
export function Sheets({ name, pages, paper, ink, ready, onReady }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useLayoutEffect(() => {
    const first = root.current?.firstElementChild;
    if (!first) return;
    const observer = new ResizeObserver(() => setWidth(first.clientWidth));
    observer.observe(first);
    return () => observer.disconnect();
  }, [pages]);

  useLayoutEffect(() => {
    const sheets = root.current;
    if (!sheets) return;
    const check = () => onReady([...sheets.querySelectorAll("img")].every((picture) => picture.complete));
    const observer = new MutationObserver(check);
    observer.observe(sheets, { childList: true, subtree: true });
    const events = ["load", "error"];
    for (const event of events) sheets.addEventListener(event, check, true);
    check();
    return () => {
      observer.disconnect();
      for (const event of events) sheets.removeEventListener(event, check, true);
    };
  }, [pages]);

  return (
    <div
      ref={root}
      class="print-sheets"
      data-testid="sheets"
      data-ready={ready}
      data-paper={paper}
      data-ink={ink}
      style={{ "--scale": width / (WIDTH_MM[paper] * PX_PER_MM) }}
    >
      {pages.map(({ part, title, content }, index) => {
        const label = `${title} · ${index + 1}/${pages.length}`;
        const foot = `${name} · ${label}`;
        return (
          <div key={`${part} ${index}`} class="print-leaf" data-part={part} role="img" aria-label={label}>
            <div class="print-paper">
              <div class="print-area">
                {content}
                <Fitted
                  x={0}
                  y={AREA.height - 3.5}
                  width={AREA.width}
                  height={3.5}
                  text={foot}
                  size={2.5}
                  centred
                />
              </div>
            </div>
          </div>
        );
      })}
    </div>
  );
}
