import { ANIMALS } from "../kit/seats";
import { recall, remember } from "../kit/store";
import type { Animal } from "../table/wire.gen";
import type { Profile } from "./help";

export const BOTS = ["forgetful", "clever", "random"] as const;
export type Bot = (typeof BOTS)[number];

/** One place on the set-up screen. A bot keeps the name, unused, in case the child comes back. */
export interface Player {
  animal: Animal;
  name: string;
  bot: Bot | null;
  /** The seat is left open, for a child with their own device. */
  remote?: boolean;
  /** The help of a child with no name to keep it under. */
  help?: Profile | undefined;
}

/** `players` and one more, with the first animal that is free. */
export function withAnother(players: Player[], bot: Bot | null = null, remote = false): Player[] {
  const animal = ANIMALS.find((kind) => players.every((player) => player.animal !== kind));
  return animal ? [...players, { animal, name: "", bot, ...(remote && { remote }) }] : players;
}

/** `players`, cut short or filled up with children to suit a game. */
export function fitted(players: Player[], [fewest, most]: [number, number]): Player[] {
  let fit = players.slice(0, most);
  for (let count = fit.length; count < fewest; count++) fit = withAnother(fit, null, fit.at(-1)?.remote);
  return fit;
}

/** Changes one player. Whoever had the animal that they take gets their old one. */
export function withChange(players: Player[], seat: number, change: Partial<Player>): Player[] {
  const old = players[seat];
  return players.map((player, index) => {
    if (index === seat) return { ...player, ...change };
    return old && player.animal === change.animal ? { ...player, animal: old.animal } : player;
  });
}

/** Who played last on this device, at any game. At first, two children. */
export function lastLineup(): Player[] {
  const stored = recall<unknown>("lineup", null);
  const sound = (player: Player | null) =>
    player &&
    ANIMALS.includes(player.animal) &&
    typeof player.name === "string" &&
    (player.bot === null || BOTS.includes(player.bot));
  return Array.isArray(stored) && stored.every(sound) ? stored : fitted([], [2, 2]);
}

/** What each child is known by on this device: their name, or their animal if they give none. Null for a bot or an open seat. */
export function childKeys(players: Player[]): (string | null)[] {
  const seated = new Set<string>();
  return players.map(({ animal, bot, name, remote }) => {
    if (bot || remote) return null;
    const namesake = `name ${name.trim().normalize().toLowerCase()}`;
    const key = !name.trim() ? animal : seated.has(namesake) ? `${animal} ${namesake}` : namesake;
    seated.add(key);
    return key;
  });
}

/** The seats to ask the server for, each child with their lasting id. */
export function seatRequests(players: Player[]) {
  const ids = { ...recall<Record<string, string>>("children", {}) };
  const keys = childKeys(players);
  const seats = players.map(({ animal, bot, name }, seat) => {
    const key = keys[seat];
    if (!key) return bot ? { animal, bot } : { animal, open: true };
    ids[key] ??= randomId();
    return { animal, name: name.trim(), child: ids[key] };
  });
  remember("children", ids);
  return seats;
}

/** `crypto.randomUUID` is missing on plain http. */
function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
