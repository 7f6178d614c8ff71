import type { Age, GameModule, Patch, Setup } from "../../shared/game";
import { isList } from "../../shared/lists";
import { profilesOf, youngest } from "../../shared/players/help";
import { fitted, lastLineup, type Player, seatRequests } from "../../shared/players/lineup";
import { recall } from "../../ui/store";

type Options = Record<string, unknown>;

/** What was chosen by hand for one game. Only this is kept, so the rest follows the ages and the defaults. */
export interface Choices extends Patch<Options> {
  /** Stands in for the youngest child's age. Null asks for the game's defaults. */
  preset?: Age | null;
}

export function merged(base: Patch<Options>, patch: Patch<Options>): Setup<Options> {
  return {
    options: { ...base.options, ...patch.options },
    settings: { ...base.settings, ...patch.settings },
  };
}

export function presetOf(choices: Choices, players: Player[]): Age | null {
  return choices.preset === undefined ? youngest(players) : choices.preset;
}

/** The game's defaults, under the preset, under the choices made by hand. */
export function setupOf(game: GameModule, choices: Choices, players: Player[]): Setup<Options> {
  const age = presetOf(choices, players);
  return merged(merged(game.defaults, (age && game.presets[age]) ?? {}), choices);
}

/** The game that the set-up screen would start now, and its players. */
export function gameToCome(game: GameModule): Setup<Options> & { players: Player[] } {
  const [choices, lineup] = [recall<Choices>(`choices.${game.id}`, {}), lastLineup()];
  const players = fitted(lineup, game.players(setupOf(game, choices, lineup).options));
  const setup = setupOf(game, choices, players);
  return { ...setup, options: game.finalOptions?.(setup, profilesOf(players)) ?? setup.options, players };
}

/** Hands back to the presets all that they decide. Other choices, such as who taps or a teacher's list, stay. */
export function yielded(game: GameModule, choices: Choices): Choices {
  const decided = Object.values(game.presets).reduce(merged, {});
  const rest = (part: "options" | "settings") =>
    Object.fromEntries(
      Object.entries(choices[part] ?? {}).filter(
        ([key, value]) => isList(value) || !(key in (decided[part] ?? {})),
      ),
    );
  return { options: rest("options"), settings: rest("settings") };
}

/** What to ask the server for. Play goes round from `first`, so neighbours stay neighbours. */
export function tableRequest(game: GameModule, setup: Setup<Options>, players: Player[], first: number) {
  const turned = <T>(list: T[]) => [...list.slice(first), ...list.slice(0, first)];
  const offered = game.help(setup);
  const profiles = profilesOf(players);
  const seats = seatRequests(players).map((seat, index) => ({
    ...seat,
    help: {
      head_start: offered.includes("head_start") ? (profiles[index]?.head_start ?? 0) : 0,
      marks: offered.includes("marks") && !!profiles[index]?.marks,
      see_call: offered.includes("see_call") && !!profiles[index]?.see_call,
    },
  }));
  return {
    game: game.id,
    seats: turned(seats),
    options: game.finalOptions?.(setup, turned(profiles)) ?? setup.options,
  };
}
