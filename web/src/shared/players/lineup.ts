import type { Animal, Pupil } from "../../client/messages.gen";
import { BOTS } from "../../client/numbers.gen";
import { recall, remember } from "../../ui/store";
import type { Profile } from "./help";
import { ANIMALS } from "./seats";

type Known = Pick<Pupil, "id" | "name" | "animal">;

export type Bot = (typeof BOTS)[number];

/** One place on the set-up screen. A bot keeps the name, unused, in case the child comes back. */
export interface Player {
  animal: Animal;
  name: string;
  bot: Bot | null;
  /** The lasting id of a child who was picked from the class. */
  pupil?: string | undefined;
  /** The seat is left open, for a child with their own device. */
  remote?: boolean;
  /** The help of a child with no name to keep it under. */
  help?: Profile | undefined;
  /** Found no room in a game for this many, and so is left out of games that are no larger. */
  leftOutOf?: number | undefined;
}

/** `players` and one more, with the first animal that is free. */
export function withAnother(players: Player[], bot: Bot | null = null, remote = false): Player[] {
  const animal = ANIMALS.find((kind) => players.every((player) => player.animal !== kind));
  return animal ? [...players, { animal, name: "", bot, ...(remote && { remote }) }] : players;
}

/** `players`, cut short or filled up with children to suit a game. */
export function fitted(players: Player[], [fewest, most]: [number, number]): Player[] {
  let fit = players.filter(({ leftOutOf = 0 }) => leftOutOf < most).slice(0, most);
  for (let count = fit.length; count < fewest; count++) fit = withAnother(fit, null, fit.at(-1)?.remote);
  return fit;
}

/** The line-up once its `fitted` players have become `next`. Those who found no room in this game stay in it. */
export function withLeftOut(lineup: Player[], next: Player[], most: number): Player[] {
  const shown = fitted(lineup, [0, most]);
  const all = next.map((player): Player => ({ ...player, leftOutOf: undefined }));
  for (const player of lineup) {
    if (shown.includes(player) || (player.pupil && all.some(({ pupil }) => pupil === player.pupil))) continue;
    const animal = [player.animal, ...ANIMALS].find((kind) => all.every((other) => other.animal !== kind));
    if (animal) all.push({ ...player, animal, leftOutOf: most });
  }
  return all;
}

/** Changes one player. Whoever had the animal that they take gets their old one. */
export function withChange(players: Player[], seat: number, change: Partial<Player>): Player[] {
  const old = players[seat];
  return players.map((player, index) => {
    if (index === seat) return { ...player, ...change };
    return old && player.animal === change.animal ? { ...player, animal: old.animal } : player;
  });
}

/** Seats a pupil, who leaves any other seat. If a classmate has their animal, they keep the seat's. */
export function withPupil(players: Player[], seat: number, { id, name, animal }: Known): Player[] {
  const others = players.map((player) => (player.pupil === id ? unnamed(player) : player));
  const taken = others.some((player, index) => index !== seat && player.pupil && player.animal === animal);
  const pupil = { pupil: id, name, bot: null, remote: false, help: undefined };
  return withChange(others, seat, taken ? pupil : { ...pupil, animal });
}

/** Follows the class list: a pupil gets their present name, and one who is gone leaves a nameless seat. */
export function inClass(players: Player[], pupils: Known[]): Player[] {
  return players.map((player) => {
    const own = pupils.find(({ id }) => id === player.pupil);
    return own ? { ...player, name: own.name } : player.pupil ? unnamed(player) : player;
  });
}

const unnamed = (player: Player): Player => ({ ...player, name: "", pupil: undefined });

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
  return players.map(({ animal, bot, name, remote, pupil }) => {
    if (bot || remote) return null;
    if (pupil) return `pupil ${pupil}`;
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
  const seats = players.map(({ animal, bot, name, pupil }, seat) => {
    const key = keys[seat];
    if (!key) return bot ? { animal, bot } : { animal, open: true };
    if (pupil) return { animal, name, child: pupil };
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
