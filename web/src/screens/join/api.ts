import type { Invitation, Pupil } from "../../client/messages.gen";
import { request } from "../../client/requests";
import { keepToken, lookOn, tokenFor } from "../../client/tables";
import type { GameModule } from "../../shared/game";
import { profilesOf } from "../../shared/players/help";
import { type Player, seatRequests } from "../../shared/players/lineup";
import type { Table } from "../../shared/table/table";

/** A code as it was typed: in any case, with stray spaces or marks. */
export const tidy = (code: string) => code.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();

/** Gets this device a token, and gives the code that it is for: that of the latest rematch. */
export async function enter(typed: string): Promise<string> {
  const { code, token } = await lookOn(typed);
  keepToken(code, token);
  return code;
}

export function invitation(code: string): Promise<Invitation> {
  return request(`/api/tables/${code}/invitation`, undefined, tokenFor(code));
}

/** The pupils with no seat yet. There are none unless the table was started with the house key. */
export async function unseated(code: string): Promise<Pupil[]> {
  return (await request<{ children: Pupil[] }>(`/api/tables/${code}/class`, undefined, tokenFor(code)))
    .children;
}

/** Seats a child here, with the lasting id and the help that this device keeps for them. */
export async function takeSeat(table: Table, game: GameModule, player: Player): Promise<void> {
  const { code, settings } = table.info;
  // Those already here come first, so that a namesake gets an id of their own.
  const here = table.seats.filter((_, seat) => table.you.includes(seat));
  const players = [...here.map(({ animal, name }) => ({ animal, name, bot: null })), player];
  const profile = profilesOf(players).at(-1);
  if (!profile) return;
  const options = ofOpenSeat(table);
  const offered = game.help({ options, settings });
  const helped = Object.entries(game.finalOptions?.({ options, settings }, [profile]) ?? {});
  const own = helped.flatMap(([key, value]) =>
    Array.isArray(value) && !Array.isArray(options[key]) ? [[key, value[0]]] : [],
  );
  const help = {
    head_start: offered.includes("head_start") ? profile.head_start : 0,
    marks: offered.includes("marks") && profile.marks,
    see_call: offered.includes("see_call") && profile.see_call,
  };
  const person = { ...seatRequests(players).at(-1), help, options: Object.fromEntries(own) };
  await request(`/api/tables/${code}/seats`, person, tokenFor(code));
}

/** The table's options, with each list of a number for every seat cut down to an open seat's number. */
function ofOpenSeat({ options, seats }: Table): Record<string, unknown> {
  const open = seats.findIndex((seat) => seat.open);
  const cut = (value: unknown) =>
    Array.isArray(value) && value.length === seats.length && typeof value[open] === "number"
      ? value[open]
      : value;
  return Object.fromEntries(Object.entries(options).map(([key, value]) => [key, cut(value)]));
}
