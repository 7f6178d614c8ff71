import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import "./hold.css";

const HOLD_MS = 900;
const TIP_MS = 2500;

interface Props {
  label: string;
  /** Shown after a press that was too short. */
  tip: string;
  testid: string;
  onHeld(): void;
  children: ComponentChildren;
}

/** A button that a stray touch cannot set off: a finger or a key must stay down until its ring is full. */
export function HoldKnob({ label, tip, testid, onHeld, children }: Props) {
  const [state, setState] = useState<"idle" | "held" | "short">("idle");
  useLayoutEffect(() => {
    if (state === "idle") return;
    const timer = setTimeout(
      () => {
        setState("idle");
        if (state === "held") onHeld();
      },
      state === "held" ? HOLD_MS : TIP_MS,
    );
    return () => clearTimeout(timer);
  }, [state]);
  const release = () => setState((now) => (now === "held" ? "short" : now));
  const onKey = (action: () => void) => (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) action();
  };
  return (
    <span class="hold" data-state={state} style={{ "--hold": `${HOLD_MS}ms` }}>
      <button
        type="button"
        class="knob"
        data-testid={testid}
        aria-label={label}
        onPointerDown={(event) => event.button === 0 && setState("held")}
        onPointerUp={release}
        onPointerLeave={release}
        onPointerCancel={release}
        // The lifting finger must not click whatever the hold has opened under it.
        onTouchEnd={(event) => event.preventDefault()}
        onBlur={release}
        onKeyDown={onKey(() => setState("held"))}
        onKeyUp={onKey(release)}
        // A click with no pointer or key behind it comes from a screen reader or a switch, which cannot hold.
        onClick={(event) => event.detail === 0 && state === "idle" && onHeld()}
      >
        {children}
      </button>
      <svg class="hold-ring" viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="45" />
        <circle class="hold-fill" cx="50" cy="50" r="45" pathLength="100" />
      </svg>
      <span class="hold-tip" role="status">
        {state === "short" && tip}
      </span>
    </span>
  );
}
