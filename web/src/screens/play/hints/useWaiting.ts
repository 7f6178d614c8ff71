import { useLayoutEffect, useState } from "preact/hooks";
import type { Table } from "../../../shared/table/table";

const STEP_MS = 5000;
/** A search takes thought, and the voice must not talk over a call that is played again. */
const RACE_BEATS = 8;
/** A sliding finger is noticed this often, not in every frame. */
const SLIDE_MS = 250;
const SIGNS_OF_LIFE = ["pointerdown", "pointerup", "pointermove", "keydown"];

export const GLOW = 1;
export const VOICE = 2;
export const HAND = 3;

/** The step of the hint that is due: 0 until this device could have moved for a while, and has not. */
export function useWaiting(table: Table): number {
  const [step, setStep] = useState(0);
  const mayMove = table.latest.stage === "playing" && table.legal.length > 0;
  const opensAt = table.race?.opensAt;

  useLayoutEffect(() => {
    if (!mayMove) return;
    let timers: ReturnType<typeof setTimeout>[] = [];
    const stop = () => {
      for (const timer of timers) clearTimeout(timer);
      setStep(0);
    };
    const restart = () => {
      stop();
      const grace =
        opensAt === undefined
          ? 0
          : Math.max(0, opensAt - performance.now()) + RACE_BEATS * table.info.settings.beat_ms;
      timers = [GLOW, VOICE, HAND].map((due) => setTimeout(() => setStep(due), grace + due * STEP_MS));
    };
    let noticedAt = -Infinity;
    const notice = (event: Event) => {
      const slid = (event as PointerEvent).buttons && event.timeStamp > noticedAt + SLIDE_MS;
      if (event.type === "pointermove" && !slid) return;
      noticedAt = event.timeStamp;
      restart();
    };
    restart();
    const deafen = table.onSignal(restart);
    for (const sign of SIGNS_OF_LIFE) addEventListener(sign, notice, true);
    return () => {
      stop();
      deafen();
      for (const sign of SIGNS_OF_LIFE) removeEventListener(sign, notice, true);
    };
  }, [table, mayMove, table.prompt, opensAt]);

  return mayMove ? step : 0;
}
