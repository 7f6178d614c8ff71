import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LANGUAGES, language as pageLanguage } from "../../ui/language";
import { narrate } from "../../ui/narrator";
import { hush, play, say } from "../../ui/sound";
import { Watched } from "../../ui/store";
import type { Call, Kitchen } from "./kinds";
import { SHOO_BEATS, STIR_BEATS } from "./numbers.gen";
import { t } from "./text";

/** How long the cow keeps her pose after a person's knock or stir. */
const STROKE_MS = 700;
/** How long a knock is seen. It is less than the quickest beat, so that two knocks never look like one. */
const FLASH_MS = 190;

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
  /** A knock has only just fallen. */
  flashing = false;
  /** A whole call is being played, or is about to be. */
  performing = false;
  private pending: (() => void)[] = [];

  /** Stops whatever is playing, and leaves these marks. */
  settle(heard: Call): void {
    this.cancel();
    this.heard = heard;
    this.stroke = null;
    this.flashing = false;
    this.performing = false;
    this.changed();
  }

  /** A person's knock or stir, now. `heard` is their own device's count of the call so far. */
  strike(stroke: "tap" | "stir", heard?: Call): void {
    hush();
    this.sound(stroke, heard);
  }

  /** A knock that is no part of a call. */
  knock(): void {
    this.sound("tap", []);
  }

  private sound(stroke: "tap" | "stir", heard?: Call): void {
    this.cancel();
    play(stroke === "tap" ? "knock" : "stir");
    this.mark(stroke, heard);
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

  private mark(stroke: "tap" | "stir" | "shoo", heard?: Call): void {
    const counts = this.heard === "mouse" || !this.heard.length ? [0] : this.heard;
    if (heard) this.heard = heard;
    else if (stroke === "shoo") this.heard = "mouse";
    else if (stroke === "stir") this.heard = [...counts, 0];
    else this.heard = [...counts.slice(0, -1), (counts.at(-1) ?? 0) + 1];
    this.stroke = stroke;
    this.strokes += 1;
    this.flashing = stroke === "tap";
    this.changed();
    const { strokes } = this;
    this.at(performance.now() + FLASH_MS, () => {
      if (!this.flashing || this.strokes !== strokes) return;
      this.flashing = false;
      this.changed();
    });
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

/** Whether the call stays on this screen once it has been heard. */
export const keepsCall = (table: Kitchen) => table.info.settings.level === "see" || !!table.latest.see_call;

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
    const deafen = table.onSignal(({ kind, counts }) => {
      if (kind === "again") repeat(table, pot);
      else if (kind === "buzz") play("buzz");
      else if (kind === "tap" || kind === "stir") pot.strike(kind, counts ?? undefined);
      else if ((kind === "mistap" || kind === "restart") && pot.heard.length) {
        pot.settle([]);
        void narrate(t("restart"));
      }
    });
    return () => {
      deafen();
      pot.settle([]);
    };
  }, [pot]);
  return pot;
}
