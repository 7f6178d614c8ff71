import { useState } from "preact/hooks";
import { nameOf } from "../../shared/players/seats";
import { type Table, useActor } from "../../shared/table/table";
import { narrate } from "../../ui/narrator";
import { play } from "../../ui/sound";
import type { Event, View } from "./messages.gen";
import { STEP_MS } from "./numbers.gen";
import type { Rules } from "./Options";
import { t } from "./text";

export type CookieTable = Table<View, Event, Rules>;

type Step = keyof typeof STEP_MS;

/** The step being acted out, which the styles animate. */
export interface Scene {
  step: Step | "rest";
  /** The glass being dunked. */
  glass?: number;
  /** The other seat in a swap, or the one that a cookie is flying to. */
  seat?: number;
}

/** Each step's length as a CSS variable of its name. They never change in play, which would restyle the board. */
export const lengths = (pace: number) =>
  Object.fromEntries(Object.entries(STEP_MS).map(([step, ms]) => [`--${step}`, `${ms * pace}ms`]));

const REST: Scene = { step: "rest" };

/** The view once a cookie has gone from the jar to a plate. */
function served(view: View, taker: number): View {
  return {
    ...view,
    jar: view.jar && view.jar - 1,
    plates: view.plates.map((count, seat) => (seat === taker && count !== null ? count + 1 : count)),
  };
}

/** Acts out the table's events step by step, and returns the current step. */
export function useScene(table: CookieTable): Scene {
  const [scene, setScene] = useState(REST);

  useActor(table, async (event, act) => {
    const name = (seat: number) => nameOf(table.seats[seat]);
    const perform = (step: Step, more: Pick<Scene, "glass" | "seat"> = {}) => {
      setScene({ step, ...more });
      return act.wait(STEP_MS[step]);
    };
    const serve = async (step: "serve" | "treat", seat: number, glass?: number) => {
      await perform(step, { seat, glass });
      play("pop");
      act.show((view) => ({ ...served(view, seat), phase: "sound", dry: [] }));
    };
    const reveal = (seat?: number) => {
      act.show((view) => ({ ...view, phase: "hide", plates: act.next.plates, jar: act.next.jar }));
      return perform("reveal", { seat });
    };

    switch (event.type) {
      case "dunk": {
        const { glass, seat, found } = event;
        await perform("aim", { glass });
        await perform("dip", { glass });
        play(found ? "splash" : "boing");
        void narrate(t(found ? "found" : "boing", { number: glass + 1, name: name(seat) }));
        await perform(found ? "splash" : "boing", { glass });
        await (found ? serve("serve", seat, glass) : perform("back", { glass }));
        break;
      }
      case "moo":
        play("moo");
        void narrate(t(act.next.phase === "over" ? "moo" : "again", { name: name(event.seat) }));
        await perform("moo");
        break;
      case "cowbell":
        play("cowbell");
        void narrate(t(event.gains.length ? "treats" : "bell"));
        // The domes come down with the first stroke of the bell, before anyone can count.
        if (event.covers) act.show(() => act.next);
        await perform("bell");
        for (const seat of event.gains) await serve("treat", seat);
        break;
      case "swap":
        play("slide");
        void narrate(t("swapped", { name: name(event.seat), other: name(event.other) }));
        await perform("slide", { seat: event.other });
        play("ding");
        await reveal(event.other);
        break;
      case "keep":
        play("ding");
        void narrate(t("kept", { name: name(event.seat) }));
        await reveal();
        break;
      case "milk":
        await perform("hide");
    }
    setScene(REST);
  });

  return scene;
}
