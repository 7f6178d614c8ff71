import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LANGUAGES, language as pageLanguage } from "../../ui/language";
import { hush, play, say } from "../../ui/sound";
import { Watched } from "../../ui/store";
import type { Call, Kitchen } from "./kinds";
import { SHOO_BEATS, STIR_BEATS } from "./numbers.gen";
import { t } from "./text";

/** How long the cow keeps her pose after a person's knock or stir. */
const STROKE_MS = 700;

function beatsOf(call: Call): number {
  return call === "mouse" ? SHOO_BEATS : call.reduce((sum, count) => sum + count + STIR_BEATS, -STIR_BEATS);
}

/** What is heard at the pot, and the marks that it leaves for those who cannot hear. */
export class Pot extends Watched {
  /** The call so far: the knocks for each word, with a new 0 after each stir. */
  heard: Call = [];
  stroke: "tap" | "stir" | "shoo" | null = null;
  /** Counts the strokes, so that each one can start its own animation. */
  strokes = 0;
  /** A whole call is being played, or is about to be. */
  performing = false;
  private pending: (() => void)[] = [];

  /** Stops whatever is playing, and leaves these marks. */
  settle(heard: Call): void {
    this.cancel();
    this.heard = heard;
    this.stroke = null;
    this.performing = false;
    this.changed();
  }

  /** A person's knock or stir, now. */
  strike(stroke: "tap" | "stir"): void {
    this.cancel();
    hush();
    play(stroke === "tap" ? "knock" : "stir");
    this.mark(stroke);
    this.at(performance.now() + STROKE_MS, () => this.settle(this.heard));
  }

  /** Plays `call` from `start`, a `performance.now()` time. What is already past is marked but not heard. */
  perform(call: Call, start: number, beat: number, language: string): void {
    this.settle([]);
    this.performing = true;
    if (call === "mouse") {
      this.pending.push(play("shoo", start));
      this.at(start, () => {
        const tongue = tongueOf(language);
        if (performance.now() < start + beat) void say(t("shoo", {}, tongue), tongue);
        this.mark("shoo");
      });
    } else {
      this.at(start, hush);
      let time = start;
      call.forEach((count, word) => {
        for (let knock = word ? -1 : 0; knock < count; knock++) {
          const stirs = knock < 0;
          this.pending.push(play(stirs ? "stir" : "knock", time));
          this.at(time, () => this.mark(stirs ? "stir" : "tap"));
          time += stirs ? beat * STIR_BEATS : beat;
        }
      });
    }
    this.at(start + beat * beatsOf(call), () => this.settle(call));
  }

  private mark(stroke: "tap" | "stir" | "shoo"): void {
    const counts = this.heard === "mouse" || !this.heard.length ? [0] : this.heard;
    if (stroke === "shoo") this.heard = "mouse";
    else if (stroke === "stir") this.heard = [...counts, 0];
    else this.heard = [...counts.slice(0, -1), (counts.at(-1) ?? 0) + 1];
    this.stroke = stroke;
    this.strokes += 1;
    this.changed();
  }

  private at(time: number, action: () => void): void {
    const timer = setTimeout(action, time - performance.now());
    this.pending.push(() => clearTimeout(timer));
  }

  private cancel(): void {
    for (const cancel of this.pending.splice(0)) cancel();
  }
}

/** The cow has no words in a deck's language such as French, so she speaks the page's. */
const tongueOf = (tag: string) =>
  LANGUAGES.find((known) => known === tag.split("-")[0]) ?? pageLanguage.value;

export const beatOf = (table: Kitchen) => table.info.settings.beat_ms * table.info.pace;

/** Plays the current call once more on this device, unless it is still sounding. Says whether it did. */
export function repeat(table: Kitchen, pot: Pot): boolean {
  const { call } = table.view;
  if (!call || pot.performing || table.acting || table.paused) return false;
  pot.perform(call, performance.now() + beatOf(table) / 2, beatOf(table), table.info.settings.language);
  return true;
}

/**
 * The table's pot: it plays each race's call, and echoes what other devices signal. The board is drawn again when a
 * call starts or ends. Whatever shows each stroke must watch the pot itself.
 */
export function usePot(table: Kitchen): Pot {
  const pot = useMemo(() => new Pot(), [table]);
  const [, setPerforming] = useState(false);
  useLayoutEffect(() => pot.watch(() => setPerforming(pot.performing)), [pot]);
  const { race, paused, resets } = table;

  useLayoutEffect(() => {
    const { call } = table.view;
    if (call && race?.callMs && !paused && race.opensAt > performance.now()) {
      pot.perform(
        call,
        race.opensAt - race.callMs,
        race.callMs / beatsOf(call),
        table.info.settings.language,
      );
    } else pot.settle(paused ? [] : (call ?? []));
  }, [pot, race?.opensAt, paused, resets]);

  useLayoutEffect(() => {
    const deafen = table.onSignal(({ kind }) => {
      if (kind === "again") repeat(table, pot);
      else if (kind === "buzz") play("buzz");
      else if (kind === "mistap") pot.settle([]);
      else if (kind === "tap" || kind === "stir") pot.strike(kind);
    });
    return () => {
      deafen();
      pot.settle([]);
    };
  }, [pot]);
  return pot;
}
