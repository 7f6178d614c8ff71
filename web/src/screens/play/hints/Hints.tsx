import { useLayoutEffect, useState } from "preact/hooks";
import { COLOURS } from "../../../shared/players/seats";
import type { Table } from "../../../shared/table/table";
import { Hand } from "../../../ui/art/Hand";
import { remind } from "../../../ui/narrator";
import { t } from "./text";
import { GLOW, HAND, useWaiting, VOICE } from "./useWaiting";
import "./hints.css";

/** How long the hand spends on one control. */
const VISIT_MS = 2000;

interface Target {
  box: DOMRect;
  /** Where the control is slid to, if it is one that slides. */
  to: DOMRect | undefined;
}

/** The controls that the board offers now. None while a panel lies over it. */
function findTargets(): Target[] {
  if (document.querySelector("dialog[open]")) return [];
  return [...document.querySelectorAll<HTMLElement>(".table-board [data-hint]")]
    .map((control) => {
      const goal = control.dataset.hintTo;
      return {
        box: control.getBoundingClientRect(),
        to: goal ? document.querySelector(goal)?.getBoundingClientRect() : undefined,
      };
    })
    .filter(({ box }) => box.width > 0);
}

/**
 * Help for a child who waits: a glow, then the voice, then a hand. It knows only which controls are on offer
 * and treats them all alike, so it has no answer to give away.
 */
export function Hints({ table }: { table: Table }) {
  const step = useWaiting(table);
  const [, setLooks] = useState(0);
  const [visit, setVisit] = useState(0);
  const targets = step >= GLOW ? findTargets() : [];

  useLayoutEffect(() => {
    if (step < GLOW) return;
    if (step === VOICE && targets[0]) remind(t(targets[0].to ? "slide" : "touch"));
    const look = () => setLooks((looks) => looks + 1);
    // A board lays itself out only after the window has changed, so the timer looks again.
    const timer = setInterval(step === HAND ? () => setVisit((nth) => nth + 1) : look, VISIT_MS);
    addEventListener("resize", look);
    return () => {
      clearInterval(timer);
      removeEventListener("resize", look);
    };
  }, [step]);

  const shown = targets[visit % targets.length];
  if (!shown) return null;
  const asked = table.asked.length === 1 ? table.seats[table.asked[0] ?? -1] : undefined;
  return (
    <div class="hints" data-testid="hints" data-step={step} aria-hidden="true">
      {targets.map(({ box }, index) => (
        <i
          key={index}
          class="hint-glow"
          style={{
            left: `${box.x}px`,
            top: `${box.y}px`,
            width: `${box.width}px`,
            height: `${box.height}px`,
          }}
        />
      ))}
      {step === HAND && <Showing key={visit} target={shown} colour={asked && COLOURS[asked.animal]} />}
    </div>
  );
}

const middle = (box: DOMRect) => [box.x + box.width / 2, box.y + box.height / 2] as const;

function Showing({ target, colour }: { target: Target; colour: string | undefined }) {
  const [x, y] = middle(target.box);
  const [toX, toY] = middle(target.to ?? target.box);
  return (
    <div
      class="hint-hand"
      data-testid="hint-hand"
      data-slides={target.to !== undefined}
      data-low={y > innerHeight * 0.85}
      style={{
        left: `${x}px`,
        top: `${y}px`,
        "--slide": `translate(${toX - x}px, ${toY - y}px)`,
        "--visit": `${VISIT_MS}ms`,
      }}
    >
      <i />
      <span>
        <Hand pose="point" colour={colour} />
      </span>
    </div>
  );
}
