import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { nameOf } from "../../shared/players/seats";
import type { Act } from "../../shared/table/act";
import { useActor } from "../../shared/table/table";
import { narrate } from "../../ui/narrator";
import { play } from "../../ui/sound";
import type { Kitchen, Tile } from "./kinds";
import type { RoundEnd, View } from "./messages.gen";
import { STEP_MS } from "./numbers.gen";
import { type Teaching, teach } from "./teach";
import { t } from "./text";
import type { Pot } from "./usePot";

/** The end of a round, while it is acted out. */
export interface Reveal {
  card: Tile;
  winner: number | null;
  /** The card has arrived where it belongs. */
  gone: boolean;
}

/** The frame that takes `thing` to the middle of `goal`, at about its size. */
function onto(thing: Element | null | undefined, goal: Element | null | undefined): Keyframe {
  if (!thing || !goal) return {};
  const [from, to] = [thing.getBoundingClientRect(), goal.getBoundingClientRect()];
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return {
    transform: `translate(${x}px, ${y}px) rotate(12deg) scale(${to.height / from.height})`,
  };
}

/** Acts out the table's events on the board under `root`. */
export function useRound(table: Kitchen, pot: Pot, root: RefObject<HTMLElement | null>) {
  const [teaching, setTeaching] = useState<Teaching | null>(null);
  const [reveal, setReveal] = useState<Reveal | null>(null);
  const part = (name: string) => root.current?.querySelector(`[data-part="${name}"]`);

  async function endRound({ card, winner, losers, scores, spoon }: RoundEnd, act: Act<View>) {
    const { call } = table.view;
    pot.settle([]);
    setReveal({ card, winner, gone: false });
    play(winner === null ? "pop" : "ding");
    const about = (seat: number) => ({ name: nameOf(table.seats[seat]) });
    const outcome = winner === null ? t("answer") : t("wins", about(winner));
    void narrate([outcome, ...losers.map((seat) => t("givesBack", about(seat)))].join(" "));
    await act.wait(0);
    await act.animate(part("shown"), [{ transform: "scaleX(0)" }, { transform: "none" }], STEP_MS.turn);
    for (const seat of losers) {
      const lost = [...(part(`won-${seat}`)?.querySelectorAll("svg") ?? [])].at(-1);
      const lifted = { transform: "translateY(-60%) rotate(-12deg) scale(2.4)" };
      const frames = [{ transform: "none" }, lifted, lifted, onto(lost, part("stack"))];
      void act.animate(lost, frames, STEP_MS.show + STEP_MS.fly, { fill: "forwards" });
    }
    // A card that nobody has won stays for longer, and then only fades.
    const leaving = winner === null ? STEP_MS.fly / 2 : STEP_MS.fly;
    await act.wait(STEP_MS.show + STEP_MS.fly - leaving);

    play("slide");
    const shown = part("shown");
    const last = winner === null ? { opacity: 0 } : onto(shown, part(`won-${winner}`));
    await act.animate(shown, [{ transform: "none", opacity: 1 }, last], leaving, { fill: "forwards" });
    setReveal({ card, winner, gone: true });
    if (winner !== null) play("pop");
    act.show((view) => ({ ...view, scores }));
    await act.wait(STEP_MS.settle);
    act.show((view) => ({ ...view, phase: "draw", call: null, hands: [], spoon }));
    setReveal(null);
    await teach(table, pot, card, call, setTeaching);
  }

  useActor(table, async (event, act) => {
    if (event.type === "card") {
      act.show((view) => ({ ...view, phase: "call", spoon: event.spoon }));
      play("slide");
      await act.wait(0);
      await act.animate(
        part("drawn"),
        [{ transform: "none" }, { transform: "translate(10%, -30%) rotate(16deg)" }, {}],
        STEP_MS.draw,
      );
    } else if (event.type !== "call") {
      const hand = event.type === "hand" ? event : { ...event, tile: null, right: false };
      act.show((view) => ({ ...view, hands: [...view.hands, hand] }));
      if (event.end) await endRound(event.end, act);
      else if (event.type === "hand" && !event.right) play(table.you.includes(event.seat) ? "wrong" : "pop");
    }
  });
  return { reveal, teaching };
}
