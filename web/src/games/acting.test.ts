/** Bots and races wait for `acting_ms` in Python, so each board must take just that long over each event. */
import { describe, expect, test, vi } from "vitest";
import { Act, type Actor } from "../shared/table/act";
import { useScene } from "./milk-and-cookies/acting";
import { Pot } from "./moos-code/usePot";
import { useRound } from "./moos-code/useRound";
import { useActs } from "./zoff-im-huehnerhof/acts";
import { layOut } from "./zoff-im-huehnerhof/layout";
import { useWalk } from "./zoff-im-huehnerhof/walk";

vi.mock("preact/hooks", () => ({
  useState: (first: unknown) => [first, () => {}],
  useRef: (current: unknown) => ({ current }),
  useLayoutEffect: (effect: () => void) => effect(),
}));
vi.mock("../ui/drawing");
vi.mock("../ui/narrator");
vi.mock("../ui/sound");

const SAMPLES = import.meta.glob<{ ms: number; event: { type: string; end?: unknown } }[]>(
  "./*/acting-samples.gen.ts",
  { eager: true, import: "SAMPLES" },
);

const BOARDS: Record<string, (table: never) => unknown> = {
  "milk-and-cookies": useScene,
  "moos-code": (table) => useRound(table, new Pot(), { current: null }),
  "zoff-im-huehnerhof": (table) => useActs(table, layOut(1024, 768), useWalk(table)),
};

async function timeToAct(game: string, event: unknown): Promise<number> {
  const setActor = vi.fn<(actor: Actor<unknown, unknown>) => void>();
  const seats = [{ animal: "pig" }, { animal: "frog" }, { animal: "cat" }];
  BOARDS[game]?.({ seats, view: {}, legal: [], you: [], info: {}, setActor } as never);
  const actor = setActor.mock.lastCall?.[0];
  if (!actor) throw new Error(`BOARDS has no actor for ${game}`);
  vi.useFakeTimers({ now: 0 });
  const sleep = (ms: number) => new Promise<void>((done) => setTimeout(done, ms));
  const act = new Act<unknown>({}, vi.fn(), () => 1, sleep);
  const ended = Promise.resolve(actor(event, act)).then(() => Date.now());
  await vi.runAllTimersAsync();
  return ended;
}

describe.each(
  Object.entries(SAMPLES).map(([file, samples]) => ({ game: file.split("/")[1] ?? "", samples })),
)("$game", ({ game, samples }) => {
  test("the board takes as long as the rules allow", async () => {
    expect(samples.length).toBeGreaterThan(5);
    for (const { ms, event } of samples) {
      expect(await timeToAct(game, event), JSON.stringify(event)).toBeCloseTo(ms, -1);
    }
  });

  test("every event lasts long enough to be seen, unless it leaves a race open", () => {
    for (const { ms, event } of samples) {
      if (event.type === "call" || event.end === null) expect(ms, JSON.stringify(event)).toBe(0);
      else expect(ms, JSON.stringify(event)).toBeGreaterThanOrEqual(300);
    }
  });
});
