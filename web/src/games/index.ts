import type { GameModule } from "../shared/game";

/** Every folder here with an `index.ts` is a game. */
export const GAMES = Object.values(
  import.meta.glob<GameModule>("./*/index.ts", { eager: true, import: "default" }),
).sort((a, b) => a.order - b.order);

export function gameById(id: string): GameModule | undefined {
  return GAMES.find((game) => game.id === id);
}
