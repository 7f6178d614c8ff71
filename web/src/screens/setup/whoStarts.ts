import type { GameModule, Learner } from "../../shared/game";
import { NO_HELP, profilesOf, seatByAge } from "../../shared/players/help";
import type { Player } from "../../shared/players/lineup";
import { recall, thisTab } from "../../ui/store";
import { type Choices, gameToCome, setupOf } from "./choices";

type Picked = Player["animal"] | null;

/** The animal that was picked to start. It lasts until the game begins, whatever screens come between. */
export const pickedStarter = (game: GameModule) => thisTab.recall<Picked>(`starter.${game.id}`, null);
export const keepStarter = (game: GameModule, animal: Picked) =>
  thisTab.remember(`starter.${game.id}`, animal);

export const seatOfPicked = (players: Player[], picked: Picked) =>
  players.findIndex((player) => player.animal === picked && !player.bot);

/** The seat of the child who was picked, or else of the one whom the rulebook names by age, or else -1. */
export function whoStarts(game: GameModule, players: Player[], picked: Picked): number {
  const seat = seatOfPicked(players, picked);
  return seat < 0 && players.length > 1 ? seatByAge(players, game.starter.byAge) : seat;
}

/** Who is taken to be practising: the child who was picked to start, or the youngest, or the first with help. */
export function learnerOf(game: GameModule): Learner<Record<string, unknown>> {
  const { players } = gameToCome(game);
  const setup = setupOf(game, recall<Choices>(`choices.${game.id}`, {}), players);
  const profiles = profilesOf(players);
  const seat = [
    seatOfPicked(players, pickedStarter(game)),
    seatByAge(players, "youngest"),
    profiles.findIndex((profile) => game.help(setup).some((kind) => profile[kind])),
    players.findIndex((player) => !player.bot && !player.remote),
  ].find((each) => each >= 0);
  const { name = "", animal = "pig" } = players[seat ?? -1] ?? {};
  return {
    name,
    animal,
    options: game.finalOptions?.(setup, [profiles[seat ?? -1] ?? NO_HELP]) ?? setup.options,
  };
}
