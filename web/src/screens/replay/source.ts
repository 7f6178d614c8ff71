import type { ComponentType } from "preact";
import { house } from "../../client/grown-ups";
import { houseKey } from "../../client/key";
import type { Replay } from "../../client/messages.gen";
import { answerTo, Refusal, request } from "../../client/requests";
import { tokenFor } from "../../client/tables";
import { gameById } from "../../games";
import type { GameModule } from "../../shared/game";
import type { Table } from "../../shared/table/table";
import { language } from "../../ui/language";

/** A game that hides something has a `Secrets.tsx`, which draws what its `secrets` gives in Python. */
type Secrets = ComponentType<{ table: Table; secrets: unknown }>;
const SECRETS = import.meta.glob<Secrets>("../../games/*/Secrets.tsx", { import: "Secrets" });
/** Each game puts one of its events into words. */
type Describe = (event: unknown, name: (seat: number) => string) => string;
const DESCRIBE = import.meta.glob<Describe>("../../games/*/replay/describe.ts", { import: "describe" });
const PATIENCE_MS = 180_000;

/** A replay, and the parts of its game that draw it. */
export interface Showing extends Replay {
  game: GameModule;
  Board: ComponentType<{ table: Table }>;
  Secrets: Secrets | undefined;
  describe: Describe | undefined;
}

async function staged(replay: Replay): Promise<Showing> {
  const game = gameById(replay.reel.views[0]?.table?.game ?? "");
  if (!game) throw new Refusal("unknown", "this page has no board for the game");
  const [{ Board }, Secrets, describe] = await Promise.all([
    game.board(),
    SECRETS[`../../games/${game.id}/Secrets.tsx`]?.(),
    DESCRIBE[`../../games/${game.id}/replay/describe.ts`]?.(),
  ]);
  return { ...replay, game, Board, Secrets, describe };
}

/** By this device's token, or else by the house key. Throws a `Refusal`. */
export async function ofTable(code: string): Promise<Showing> {
  const token = tokenFor(code);
  try {
    if (!token) throw new Refusal("no_token");
    return await staged(await request<Replay>(`/api/tables/${code}/replay`, undefined, token));
  } catch (refusal) {
    if (!houseKey.value || !["no_token", "bad_token"].includes((refusal as Refusal).code)) throw refusal;
    return staged(await house<Replay>(`games/${code}/replay`));
  }
}

/** Game `number` of a file, counting from 1. With no number: its first, and the list of all. Throws a `Refusal`. */
export async function ofFile(file: File, number?: number): Promise<Showing> {
  const address = `/api/replay?language=${language.value}${number ? `&game=${number}` : ""}`;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return staged(await answerTo<Replay>(address, { method: "POST", body: file, signal }));
}
