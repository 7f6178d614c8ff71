import { recall, remember } from "../../ui/store";
import type { Age, Aid } from "../game";
import { childKeys, type Player } from "./lineup";

/** What is remembered of one child, for every game. */
export interface Profile extends Aid {
  age: Age | null;
}

export const NO_HELP: Profile = { age: null, head_start: 0, steady: 0, marks: false, see_call: false };
export const HEAD_STARTS = [0, 1000, 2000, 3000, 5000];

/** The help that each age begins with, the youngest first. */
export const BY_AGE: Record<Age, Profile> = {
  four: { ...NO_HELP, age: "four", head_start: 3000, steady: 2, marks: true },
  five: { ...NO_HELP, age: "five", head_start: 2000, steady: 1, marks: true },
  seven: { ...NO_HELP, age: "seven", head_start: 1000 },
  grown: { ...NO_HELP, age: "grown" },
};
export const AGES = Object.keys(BY_AGE) as Age[];

const named = () => recall<Record<string, Profile>>("help", {});

/** Storage may hold anything, and must not stop a game from starting. */
function checked(stored: Partial<Profile> | undefined): Profile {
  return {
    age: AGES.find((age) => age === stored?.age) ?? null,
    head_start: HEAD_STARTS.find((ms) => ms === stored?.head_start) ?? 0,
    steady: ([1, 2] as const).find((level) => level === stored?.steady) ?? 0,
    marks: stored?.marks === true,
    see_call: stored?.see_call === true,
  };
}

/** Each player's profile: the one kept under their name, or else the one given before they had a name. */
export function profilesOf(players: Player[]): Profile[] {
  const kept = named();
  return childKeys(players).map((key, seat) => (key ? checked(kept[key] ?? players[seat]?.help) : NO_HELP));
}

/** Keeps `profile` under the child's name or, with no name, in the lineup that it returns. */
export function withProfile(players: Player[], seat: number, profile: Profile): Player[] {
  const key = players[seat]?.name.trim() && childKeys(players)[seat];
  if (key) remember("help", { ...named(), [key]: profile });
  return players.map((player, index) =>
    index === seat ? { ...player, help: key ? undefined : profile } : player,
  );
}

/** Moves help from cards to the names typed on them since, so that the next name does not inherit it. */
export function filed(players: Player[]): Player[] {
  return profilesOf(players).reduce(
    (lineup, profile, seat) =>
      players[seat]?.help && !players[seat].bot ? withProfile(lineup, seat, profile) : lineup,
    players,
  );
}

/** The youngest age given. A table is grown-up only if nobody's age is left out. */
export function youngest(players: Player[]): Age | null {
  const ages = profilesOf(players).flatMap(({ age }, seat) => (players[seat]?.bot ? [] : [age]));
  const least = AGES.find((age) => ages.includes(age)) ?? null;
  return least === "grown" && ages.includes(null) ? null : least;
}

/** The seat of the youngest or the oldest child, or -1 if the ages given do not tell. Of equals, the first. */
export function seatByAge(players: Player[], which: "youngest" | "oldest"): number {
  const ages = profilesOf(players).map(({ age }, seat) => (players[seat]?.bot ? undefined : age));
  const oldest = AGES.filter((age) => ages.includes(age)).at(-1);
  const age =
    which === "youngest" ? youngest(players) : oldest === "grown" || !ages.includes(null) ? oldest : null;
  return age ? ages.indexOf(age) : -1;
}
