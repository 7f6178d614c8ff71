/** Acts out each event. */
import { useRef, useState } from "preact/hooks";
import { nameOf } from "../../shared/players/seats";
import type { Act } from "../../shared/table/act";
import { type Table, useActor } from "../../shared/table/table";
import type { HenPose } from "../../ui/art/Hen";
import { caption, moveOn, narrate } from "../../ui/narrator";
import { play } from "../../ui/sound";
import { arc } from "./Ladle";
import { centre, type Layout, ladle, moved, storeBox } from "./layout";
import type { Ending, Event, Landed, View, Walked } from "./messages.gen";
import { STEP_MS } from "./numbers.gen";
import { placeName, t } from "./text";
import type { Walk } from "./walk";
import { astray, middle, type Point } from "./yard";

/** In place of a seat in a scene. */
export const EVERY_HEN = -1;

/** What is happening on the board that is no part of the position. */
export interface Scene {
  hen?: { seat: number; pose: HenPose };
  flung?: boolean;
  cawing?: boolean;
  /** The square whose flowers and feather count in this turn. */
  spot?: string;
  /** Grains in the air. */
  flying?: number;
  missed?: Point;
}

/** Where grain lies on a square. */
export function lying(square: string): Point {
  const [x, y] = middle(square);
  return [x + 0.24, y + 0.25];
}

function flight(from: Point, to: Point, height: number, swell: number): Keyframe[] {
  return Array.from({ length: 17 }, (_, i) => {
    const size = 1 + swell * Math.sin((Math.PI * i) / 16);
    return {
      opacity: 1,
      transform: `${moved(arc(from, to, i / 16, height))} rotate(${i * 22.5}deg) scale(${size})`,
    };
  });
}

export function useActs(table: Table<View, Event, unknown>, layout: Layout, walk: Walk) {
  const [scene, setScene] = useState<Scene>({});
  const flyer = useRef<HTMLDivElement>(null);
  const cue = (more: Scene) => setScene((now) => ({ ...now, ...more }));
  const name = (seat: number) => nameOf(table.seats[seat]);

  const fly = (act: Act<View>, from: Point, to: Point, ms: number, height: number, swell = 0) =>
    act.animate(flyer.current, flight(from, to, height, swell), ms, { easing: "linear" });
  const store = (act: Act<View>, seat: number, more: number) =>
    act.show((view) => ({ ...view, stores: replaced(view.stores, seat, (view.stores[seat] ?? 0) + more) }));
  const lay = (act: Act<View>, square: string, more: number) =>
    act.show((view) => ({
      ...view,
      grains: { ...view.grains, [square]: (view.grains[square] ?? 0) + more },
    }));
  const place = (act: Act<View>, seat: number, to: string) =>
    act.show((view) => ({
      ...view,
      hens: replaced(view.hens, seat, to),
      home: to === "home" ? [...view.home, seat] : view.home,
    }));

  async function launch(act: Act<View>, to: Point) {
    play("twang");
    cue({ flung: true, flying: 1 });
    await fly(act, ladle(layout), to, STEP_MS.flight, 1.7, 1.3);
  }

  async function feed(act: Act<View>, seat: number, square: string, count: number, fromGround: boolean) {
    play("peck");
    cue({ hen: { seat, pose: "peck" }, flying: count });
    await act.wait(STEP_MS.peck);
    if (fromGround) lay(act, square, -count);
    await fly(
      act,
      lying(square),
      centre(storeBox(layout, seat, table.seats.length)),
      STEP_MS.carry,
      0.7,
      0.8,
    );
    play("ding");
    store(act, seat, count);
    cue({ hen: { seat, pose: "idle" } });
  }

  async function goIn(act: Act<View>, seat: number) {
    play("cluck");
    void narrate(t("safe", { name: name(seat) }));
    cue({ hen: { seat, pose: "flutter" } });
    place(act, seat, "home");
    await act.wait(STEP_MS.coop);
  }

  async function land(act: Act<View>, { seat, at, fed, flowers }: Landed) {
    const [rest, [x, y]] = [lying(at), middle(at)];
    const hop: Point = [x + 0.12, y + 0.18];
    await launch(act, [x - 0.08, y]);
    play("land");
    // Rows and columns are for a screen reader. Said aloud, they would only puzzle a child.
    caption.value = t("lands", { square: placeName(at) });
    store(act, seat, -1);
    act.show((view) => ({ ...view, aim: null }));
    cue({ spot: at, ...(fed !== null && { hen: { seat: fed, pose: "flutter" } }) });
    await fly(act, [x - 0.08, y], hop, STEP_MS.bounce * 0.6, 0.4);
    await fly(act, hop, rest, STEP_MS.bounce * 0.4, 0.14);
    if (fed === null) {
      lay(act, at, 1);
      if (!flowers) void narrate(t("bare"));
    } else {
      void narrate(t("gets", { name: name(fed), count: 1 }));
      await feed(act, fed, at, 1, false);
    }
  }

  async function stroll(act: Act<View>, { seat, steps }: Walked) {
    const count = steps.reduce((sum, step) => sum + step.grains, 0);
    if (count) void narrate(t("gets", { name: name(seat), count }));
    else caption.value = t("walksTo", { name: name(seat), square: placeName(steps.at(-1)?.to ?? "roof") });
    // A hen that was walked on this screen is at the end of her way already.
    const walked = walk.path.join() === steps.map((step) => step.to).join();
    if (!walked) walk.forget();
    act.show((view) => ({ ...view, flowers: 0 }));
    for (const [index, { to, grains }] of steps.entries()) {
      if (to === "home") await goIn(act, seat);
      else {
        if (!walked) play("hop");
        place(act, seat, to);
        if (!walked || index === 0) await act.wait(STEP_MS.step);
      }
      if (grains) await feed(act, seat, to, grains, true);
    }
    walk.forget();
  }

  async function finish(act: Act<View>, { raven, fox, cooped }: Ending) {
    if (raven !== null) {
      play("caw");
      void narrate(t("raven"));
      cue({ cawing: true });
      act.show((view) => ({ ...view, raven }));
      await act.wait(STEP_MS.raven);
      cue({ cawing: false });
    }
    if (fox) {
      play("fox");
      moveOn();
      void narrate(t("fox"));
      act.show((view) => ({ ...view, fox }));
      cue({ hen: { seat: EVERY_HEN, pose: "startled" } });
      await act.wait(STEP_MS.fox);
    }
    for (const seat of cooped) await goIn(act, seat);
  }

  useActor(table, async (event, act) => {
    if (event.type === "throw") {
      act.show((view) => ({ ...view, phase: "flight", turn: event.seat, aim: event.aim }));
      await act.wait(STEP_MS.bend);
    } else if (event.type === "miss") {
      const spot = astray(event.aim);
      await launch(act, spot);
      play("miss");
      void narrate(t("miss"));
      act.show((view) => ({ ...view, aim: null }));
      cue({ missed: spot });
      await fly(act, spot, spot, STEP_MS.miss * 0.4, 0.3);
      await fly(act, spot, ladle(layout), STEP_MS.miss * 0.6, 0.5);
    } else {
      if (event.type === "land") await land(act, event);
      else if (event.type === "walk") await stroll(act, event);
      else {
        walk.forget();
        play("cluck");
        caption.value = t("stays", { name: name(event.seat) });
        await act.wait(STEP_MS.stay);
      }
      if (event.ending) await finish(act, event.ending);
    }
    setScene({});
  });

  return { scene, flyer };
}

function replaced<T>(list: T[], index: number, value: T): T[] {
  return list.map((each, i) => (i === index ? value : each));
}
